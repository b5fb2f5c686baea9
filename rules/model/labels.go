package model

import (
	"slices"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"

	"github.com/replicalint/replicalint/loader/manifest"
)

// Label is a label that every pod of a set carries.
type Label struct {
	Key, Value string
	// Varies marks a value that is not known here; Value is then one that it never has.
	Varies bool
}

// AnyLabel marks a set that may have other labels too.
var AnyLabel = Label{Key: "*", Varies: true}

// Labels is a small label set. The last label of a key wins.
type Labels []Label

// ReadLabels reads a mapping of labels.
func ReadLabels(mapping manifest.Value) Labels {
	set := make(Labels, 0, mapping.Len())
	for key, value := range mapping.Entries() {
		set = append(set, Label{Key: manifest.Intern(key), Value: value.Text()})
	}
	return set
}

// With returns a copy of the set with more labels.
func (l Labels) With(more ...Label) Labels { return slices.Concat(l, more) }

func (l Labels) find(key string) (Label, bool) {
	for _, label := range slices.Backward(l) {
		if label.Key == key {
			return label, true
		}
	}
	return Label{}, false
}

// Lookup implements labels.Labels.
func (l Labels) Lookup(key string) (string, bool) {
	label, found := l.find(key)
	if label.Varies {
		return "\x00", true // equal to nothing that a selector can hold
	}
	return label.Value, found
}

// Has implements labels.Labels.
func (l Labels) Has(key string) bool {
	_, found := l.find(key)
	return found
}

// Get implements labels.Labels.
func (l Labels) Get(key string) string {
	value, _ := l.Lookup(key)
	return value
}

// ValueUnknown reports whether the label's value is not known here.
func (l Label) ValueUnknown() bool { return l.Varies || manifest.IsPlaceholder(l.Value) }

// Controllers add these to pods, with values that no manifest shows.
var runtimeLabels = []string{
	"pod-template-hash", "controller-revision-hash", "rollouts-pod-template-hash", "statefulset.kubernetes.io/pod-name",
	"apps.kubernetes.io/pod-index", "job-name", "batch.kubernetes.io/job-name", "batch.kubernetes.io/job-completion-index",
}

// Selector is a label selector. The zero value is unknown.
type Selector struct {
	Requirements labels.Requirements
	Known        bool
}

var operators = map[string]selection.Operator{
	"In": selection.In, "NotIn": selection.NotIn, "Exists": selection.Exists, "DoesNotExist": selection.DoesNotExist,
}

// ReadSelector reads matchLabels and matchExpressions. One that is absent, incomplete or malformed is unknown.
func ReadSelector(field manifest.Value) Selector {
	if field.Type() != manifest.Map {
		return Selector{}
	}
	for key, part := range field.Entries() {
		if (key != "matchLabels" && key != "matchExpressions") || part.Type() == manifest.String {
			return Selector{}
		}
	}
	selector := ReadLabelSet(field.Get("matchLabels"))
	for _, expression := range field.Get("matchExpressions").Items() {
		var values []string
		for _, value := range expression.Get("values").Items() {
			values = append(values, value.Text())
		}
		requirement, err := labels.NewRequirement(expression.Get("key").Text(), operators[expression.Get("operator").Text()], values)
		if err != nil {
			return Selector{}
		}
		selector.Requirements = append(selector.Requirements, *requirement)
	}
	return selector
}

// ReadLabelSet reads a selector that is a plain mapping.
func ReadLabelSet(mapping manifest.Value) Selector {
	set := make(labels.Set, mapping.Len())
	for key, value := range mapping.Entries() {
		set[manifest.Intern(key)] = value.Text()
	}
	requirements, _ := labels.SelectorFromValidatedSet(set).Requirements()
	return Selector{Requirements: requirements, Known: true}
}

// Answer is a truth that may not be knowable offline.
type Answer int

// The answers. The least of several is their conjunction.
const (
	No Answer = iota
	Maybe
	Yes
)

// Match says whether the selector selects a label set.
func (s Selector) Match(set Labels) Answer {
	if !s.Known {
		return Maybe
	}
	find, open := set.find, set.Has(AnyLabel.Key)
	if len(s.Requirements) > fewRequirements {
		find = set.indexed()
	}
	answer := Yes
	for i := 0; i < len(s.Requirements) && answer != No; i++ {
		requirement := &s.Requirements[i]
		switch label, found := find(requirement.Key()); {
		case found:
			answer = min(answer, match(requirement, label))
		case open || slices.Contains(runtimeLabels, requirement.Key()):
			answer = Maybe
		case !requirement.Matches(Labels(nil)):
			answer = No
		}
	}
	return answer
}

// So few are not worth an index of the labels.
const fewRequirements = 16

func (l Labels) indexed() func(string) (Label, bool) {
	byKey := make(map[string]Label, len(l))
	for _, label := range l {
		byKey[label.Key] = label
	}
	return func(key string) (Label, bool) {
		label, found := byKey[key]
		return label, found
	}
}

func match(requirement *labels.Requirement, label Label) Answer {
	switch {
	// The same placeholder on both sides is filled in alike.
	case label.ValueUnknown() && slices.ContainsFunc(requirement.ValuesUnsorted(), func(value string) bool { return value != label.Value }):
		return Maybe
	case requirement.Matches(Labels{label}):
		return Yes
	}
	return No
}

func (s Selector) String() string { return s.Requirements.String() }

// With returns a copy of the selector that also wants a label.
func (s Selector) With(key, value string) Selector {
	more, _ := labels.SelectorFromValidatedSet(labels.Set{key: value}).Requirements()
	return Selector{Requirements: slices.Concat(s.Requirements, more), Known: s.Known}
}
