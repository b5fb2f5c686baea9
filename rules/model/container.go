package model

import (
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
)

// Add puts a container in its place: after the others that start as it does.
func (p *Pod) Add(container Container) {
	at := slices.IndexFunc(p.Containers, func(c Container) bool { return c.Role == Main })
	if at < 0 || container.Role == Main {
		at = len(p.Containers)
	}
	p.Containers = slices.Insert(p.Containers, at, container)
}

// AddContainer adds a container that no pod template shows. The defaults hold if it has no block of resources.
func (p *Pod) AddContainer(name string, role Role, block manifest.Value, defaults ...Resource) {
	resources := p.readResources(block)
	if block.Absent() {
		resources = defaults
	}
	p.Add(Container{Name: name, Role: role, ResourcesAt: holderOf(block), Resources: resources})
}

// AddContainers adds a list of containers that stands outside a pod template.
func (p *Pod) AddContainers(list manifest.Value, role Role) {
	for _, container := range list.Items() {
		own := role
		if role == Init && container.Get("restartPolicy").Is("Always") {
			own = Sidecar
		}
		p.AddContainer(container.Get("name").Text(), own, container.Get("resources"))
	}
}

// MergeResources lays a block of resources over a container's own, key by key.
func (p *Pod) MergeResources(name string, block manifest.Value) {
	for i, container := range p.Containers {
		if container.Name == name && container.Role == Main {
			p.Containers[i].Resources = append(p.readResources(block), container.Resources...)
		}
	}
}
