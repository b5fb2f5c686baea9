package rules

import (
	"strings"
	"sync"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
)

// System is one project's kinds and rules.
type System struct {
	*Catalog
	Kinds []Kind
	// Relate runs for every object that has a model, of any system, once all are read.
	Relate func(*Pass)
	// Shares divides a number of a workload's units among clusters, for `count`.
	Shares func(pass *Pass, units model.Count) []Share
}

// Share is one cluster's part of a workload.
type Share struct {
	Cluster string      `json:"cluster"`
	Count   model.Count `json:"count"`
}

// Kind is what the engine knows of one kind of object.
type Kind struct {
	manifest.GroupKind
	// Versions are the API versions that the rules hold for; none means all. Others are passed over.
	Versions []string
	// Fields returns the table for one of the versions. It is called once, on first use.
	Fields func(version string) fields.Field
	// RequiredFields lists the fields that every real object has. One without them is a patch, and its gaps are unknown.
	// An entry is keys joined by dots, or several such joined by | if any one will do.
	RequiredFields []string
	// Scalable says whether the kind has a scale subresource.
	Scalable bool
	// FromConfig marks a kind that a user told of, whose definition, if in view, has the last word on scaling.
	FromConfig bool
	// MistakenGroups are API groups that people name for the kind in error.
	MistakenGroups []string
	// Read fills in the model and runs the checks that need no other object.
	Read func(*Pass)
	// Link tells other objects that this one refers to them. Relate runs after every Link.
	// Either keeps the object's content in memory until the run ends.
	Link, Relate func(*Pass)
	// Keep does so too, for a kind that others' rules read.
	Keep bool
	// DropAfterRead is a large field that only Read looks at, and so is not kept.
	DropAfterRead manifest.Path

	tables map[string]func() *fields.Field
}

func (k *Kind) prepare() {
	k.tables = map[string]func() *fields.Field{}
	for _, version := range k.Versions {
		k.tables[version] = sync.OnceValue(func() *fields.Field {
			if k.Fields == nil {
				return nil
			}
			table := k.Fields(version)
			return &table
		})
	}
}

// PreferredVersion returns the version to suggest for the kind.
func (k *Kind) PreferredVersion() string {
	if len(k.Versions) == 0 {
		return "VERSION"
	}
	return k.Versions[0]
}

func (k *Kind) isWhole(root manifest.Value) bool {
	for _, alternatives := range k.RequiredFields {
		found := false
		for path := range strings.SplitSeq(alternatives, "|") {
			field := root
			for key := range strings.SplitSeq(path, ".") {
				field = field.Get(key)
			}
			found = found || field.Set()
		}
		if !found {
			return false
		}
	}
	return true
}

func (k *Kind) serves(version string) bool { return len(k.Versions) == 0 || k.tables[version] != nil }

// Stage says when a policy looks at an object.
type Stage int

// The stages.
const (
	Never Stage = iota
	// PerObject is while the object is read.
	PerObject
	// WithLookups is once all objects are read, so that others can be looked up.
	WithLookups
	// Combined is once, with all objects as one input.
	Combined
)

// Policy is a set of rules that are not written in Go.
type Policy interface {
	// Catalogs lists the rules, which may mean parsing them.
	Catalogs() ([]*Catalog, error)
	// Stage says when the policy wants to see an object. It is asked once, as the object is read.
	Stage(*manifest.Object) Stage
	// SeesAll reports whether it may look at what is otherwise not parsed or kept: CustomResourceDefinitions, and a kind's Bulk.
	SeesAll() bool
	// Prepare does ahead of time what the first Check would have to. That reports any error.
	Prepare()
	// Check judges one object or, at the Together stage, all.
	Check(passes ...*Pass) error
}
