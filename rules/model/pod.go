package model

import (
	"github.com/replicalint/replicalint/loader/manifest"
)

// Pod is what a pod template says that bears on how many pods can run.
type Pod struct {
	Path   manifest.Path
	Labels Labels
	// Whole is false if the template may have labels or containers that are not in view.
	Whole      bool
	Containers []Container
	// Resources are set for the pod as a whole.
	Resources    []Resource
	Claims       []ClaimUse
	DeviceClaims []DeviceClaim
	// MoreRequests marks pods that get more CPU or memory than is written here, and MoreDevices those that may get more accelerators.
	MoreRequests, MoreDevices bool
	// Repulsions are the required anti-affinities that keep these pods from each other.
	Repulsions []Repulsion
	// UnmatchedSpreads and UnmatchedAntiAffinity are the terms that do not select the template's own labels.
	UnmatchedSpreads, UnmatchedAntiAffinity []Term
	// HostPort is nil if the pods hold none.
	HostPort *HostPort
	// OneNode is true if all pods must run on the same node.
	OneNode       bool
	HasDeadline   bool
	PriorityClass string
}

// Container is one container's requests and limits.
type Container struct {
	Name  string
	Role  Role
	Index int32
	// ResourcesAt is where the resources of a container that no template shows are written.
	ResourcesAt manifest.Path
	Resources   []Resource
}

// Requests reports whether the container has a request for a resource, or a limit that serves as one.
func (c Container) Requests(name string) bool {
	_, found := Effective(c.Resources, name, Requests, nil)
	return found
}

// Role says when a container runs.
type Role uint8

// The roles. A sidecar is an init container that keeps running.
const (
	Main Role = iota
	Init
	Sidecar
)

// Bound tells a request from a limit.
type Bound string

// The bounds, spelt as in a manifest.
const (
	Requests Bound = "requests"
	Limits   Bound = "limits"
)

// Resource is one written request or limit.
type Resource struct {
	Name   string
	Amount Quantity
	Limit  bool
}

// ClaimUse is a volume that names a PersistentVolumeClaim.
type ClaimUse struct {
	Name string
	Path manifest.Path
}

// ReadPod reads a pod template: an object with metadata and spec.
func ReadPod(template manifest.Value) *Pod {
	spec, labels := template.Get("spec"), template.Get("metadata", "labels")
	pod := &Pod{
		Path: template.Path(), Labels: ReadLabels(labels), Whole: labels.Whole() && spec.Get("containers").Whole() && spec.Get("containers").Len() > 0,
		HasDeadline: spec.Get("activeDeadlineSeconds").Set(), PriorityClass: spec.Get("priorityClassName").Text(),
	}
	pod.Resources = pod.readResources(spec.Get("resources"))
	for i, container := range spec.Get("initContainers").Items() {
		role := Init
		if container.Get("restartPolicy").Is("Always") {
			role = Sidecar
			pod.readHostPort(spec, container)
		}
		pod.addContainer(container, role, i)
	}
	for i, container := range spec.Get("containers").Items() {
		pod.addContainer(container, Main, i)
		pod.readHostPort(spec, container)
	}
	for _, volume := range spec.Get("volumes").Items() {
		if name := volume.Get("persistentVolumeClaim", "claimName"); name.Set() {
			pod.Claims = append(pod.Claims, ClaimUse{Name: name.Text(), Path: name.Path()})
		}
	}
	pod.DeviceClaims = readDeviceClaims(spec)
	pod.readPlacement(spec)
	pod.readSpreads(spec)
	return pod
}

func (p *Pod) addContainer(container manifest.Value, role Role, index int) {
	p.Containers = append(p.Containers, Container{Name: container.Get("name").Text(), Role: role, Index: int32(index), Resources: p.readResources(container.Get("resources"))})
}

func (p *Pod) readResources(block manifest.Value) []Resource {
	if !block.Set() {
		p.Whole = p.Whole && block.Absent()
		return nil
	}
	requests, limits := block.Get(string(Requests)), block.Get(string(Limits))
	p.Whole = p.Whole && requests.Whole() && limits.Whole()
	return AppendResources(AppendResources(make([]Resource, 0, requests.Len()+limits.Len()), requests, Requests), limits, Limits)
}

// AppendResources adds the entries of a mapping from resource name to quantity.
func AppendResources(resources []Resource, mapping manifest.Value, bound Bound) []Resource {
	for name, amount := range mapping.Entries() {
		quantity := Quantity(0) // a null is a written zero
		if amount.Set() {
			quantity = ReadQuantity(amount)
		}
		resources = append(resources, Resource{Name: manifest.Intern(name), Amount: quantity, Limit: bound == Limits})
	}
	return resources
}

// PathOf returns where a container stands in the object.
func (p *Pod) PathOf(container Container) manifest.Path {
	if container.ResourcesAt != "" {
		return container.ResourcesAt
	}
	list := manifest.Path("spec.initContainers")
	if container.Role == Main {
		list = "spec.containers"
	}
	return p.Path.Join(list).Index(int(container.Index))
}
