package model

import "github.com/replicalint/replicalint/loader/manifest"

// Term is the label selector of a spread constraint or of an anti-affinity.
type Term struct {
	Path     manifest.Path
	Selector Selector
}

func readTerm(holder manifest.Value) Term {
	field := holder.Get("labelSelector")
	return Term{Path: field.Path(), Selector: ReadSelector(field)}
}

// readSpreads keeps the spread constraints that miss the template's own pods.
func (p *Pod) readSpreads(spec manifest.Value) {
	for _, constraint := range spec.Get("topologySpreadConstraints").Items() {
		if term := readTerm(constraint); term.Selector.Match(p.Labels) == No {
			p.UnmatchedSpreads = append(p.UnmatchedSpreads, term)
		}
	}
}

// readAntiAffinity keeps the terms for the pod's own namespace, if none at all may match the template's own pods.
func (p *Pod) readAntiAffinity(antiAffinity manifest.Value) {
	var holders []manifest.Value
	for _, holder := range antiAffinity.Get(requiredTerms).Items() {
		holders = append(holders, holder)
	}
	for _, weighted := range antiAffinity.Get("preferredDuringSchedulingIgnoredDuringExecution").Items() {
		holders = append(holders, weighted.Get("podAffinityTerm"))
	}
	var terms []Term
	for _, holder := range holders {
		term := readTerm(holder)
		if term.Selector.Match(p.Labels) != No {
			return
		}
		if holder.Get("namespaces").Empty() && holder.Get("namespaceSelector").Absent() {
			terms = append(terms, term)
		}
	}
	p.UnmatchedAntiAffinity = terms
}
