package model

import (
	"maps"
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
)

const (
	hostnameLabel = "kubernetes.io/hostname"
	requiredTerms = "requiredDuringSchedulingIgnoredDuringExecution"
)

// Repulsion is a required anti-affinity by which pods of one template avoid each other.
type Repulsion struct {
	Path        manifest.Path
	TopologyKey string
	// Domains is how many values of the key the pod's node selection allows.
	Domains Count
	// PerRevision is true if old and new pods of a rollout may share a domain.
	PerRevision bool
}

func (p *Pod) readPlacement(spec manifest.Value) {
	if !spec.Has("affinity") && !spec.Has("nodeSelector") && !spec.Has("nodeName") {
		return
	}
	p.OneNode = spec.Get("nodeName").Set() || allowedDomains(spec, hostnameLabel).Is(1)
	for _, term := range spec.Get("affinity", "podAffinity", requiredTerms).Items() {
		p.OneNode = p.OneNode || term.Get("topologyKey").Is(hostnameLabel)
	}
	if !spec.Get("nodeName").Absent() {
		return // such a pod bypasses the scheduler
	}
	p.readAntiAffinity(spec.Get("affinity", "podAntiAffinity"))
	for _, term := range spec.Get("affinity", "podAntiAffinity", requiredTerms).Items() {
		if repulsion, ok := p.readRepulsion(term); ok {
			repulsion.Domains = allowedDomains(spec, repulsion.TopologyKey)
			p.Repulsions = append(p.Repulsions, repulsion)
		}
	}
}

func (p *Pod) readRepulsion(term manifest.Value) (Repulsion, bool) {
	key, known := term.Get("topologyKey").Str()
	ownNamespace := term.Get("namespaces").Empty() && term.Get("namespaceSelector").Empty()
	if !known || !ownNamespace || !term.Get("mismatchLabelKeys").Empty() || ReadSelector(term.Get("labelSelector")).Match(p.Labels) != Yes {
		return Repulsion{}, false
	}
	repulsion := Repulsion{Path: term.Get("topologyKey").Path(), TopologyKey: key}
	for _, label := range term.Get("matchLabelKeys").Items() {
		switch {
		case label.Is("pod-template-hash"), label.Is("controller-revision-hash"), label.Is("rollouts-pod-template-hash"), p.Labels.Has(label.Text()):
			// A label of the template's own, such as a version, may change with each rollout too.
			repulsion.PerRevision = true
		default:
			return Repulsion{}, false
		}
	}
	return repulsion, true
}

// allowedDomains counts the values of a node label that the pod's selector and node affinity leave open.
func allowedDomains(spec manifest.Value, key string) Count {
	if spec.Get("nodeSelector", key).Set() {
		return Exactly(1)
	}
	allowed := map[string]bool{}
	for _, term := range spec.Get("affinity", "nodeAffinity", requiredTerms, "nodeSelectorTerms").Items() {
		values := allowedByTerm(term, key)
		if values == nil {
			return Count{}
		}
		maps.Copy(allowed, values)
	}
	if len(allowed) == 0 || slices.ContainsFunc(slices.Collect(maps.Keys(allowed)), manifest.IsPlaceholder) {
		return Count{}
	}
	return Exactly(int64(len(allowed)))
}

// allowedByTerm returns nil if the term does not list the key's values.
func allowedByTerm(term manifest.Value, key string) (allowed map[string]bool) {
	for _, expression := range term.Get("matchExpressions").Items() {
		if !expression.Get("key").Is(key) || !expression.Get("operator").Is("In") || expression.Get("values").Len() == 0 {
			continue
		}
		listed := map[string]bool{}
		for _, value := range expression.Get("values").Items() {
			if allowed == nil || allowed[value.Text()] {
				listed[value.Text()] = true
			}
		}
		allowed = listed
	}
	return allowed
}
