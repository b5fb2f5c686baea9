package rules

import (
	"cmp"
	"slices"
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
	// Across must name all that the rules relate across namespaces, or the hook leaves out units that they need.
	Across manifest.Across
	// Relate runs for every object that has a model, of any system, once all are read.
	Relate func(*Pass)
	// Keeps says whether Relate will want the content of an object with workloads, which spares decoding it again.
	Keeps func(*Entry) bool
	// Spread says how a number of a workload's units run across clusters; false if the system does not place it.
	Spread func(pass *Pass, workload Sizing, units model.Count) (Spread, bool)
	// Evictions says how many pods go under a budget that selects single ones of a workload; false if none does.
	Evictions func(pass *Pass) (model.Count, bool)
}

// Kind is what the engine knows of one kind of object.
type Kind struct {
	manifest.GroupKind
	// Versions are the API versions that the rules hold for; none means all. Others are passed over.
	Versions []string
	// Fields returns the table for one of the versions. It is called once, on first use.
	Fields func(version string) fields.Field
	// RequiredFields lists the fields that every real object has. One without them is a patch, and its gaps are unknown.
	RequiredFields Paths
	// RequiredUnless is a field that stands in for all of those.
	RequiredUnless manifest.Path
	// Scalable says whether the kind has a scale subresource.
	Scalable bool
	// FromConfig marks a kind that a user told of, whose definition, if in view, has the last word on scaling.
	FromConfig bool
	// MistakenGroups are API groups that people name for the kind in error.
	MistakenGroups []string
	// Parts say where the kind keeps its pods. They are read before Read, which finds them in Workloads.
	Parts []model.Part
	// Read fills in the model and runs the checks that need no other object.
	Read func(*Pass)
	// Resolve completes a model from other objects, as a TrainJob's from its runtime. It runs for one object at a time,
	// once all are read and before any selector is matched, so it may change another's workloads, but must not Select.
	Resolve func(*Pass)
	// Link tells other objects that this one refers to them. Relate runs after every Link.
	// Each of the three keeps the object's content in memory until the run ends.
	Link, Relate func(*Pass)
	// Keep does so too, for a kind that others' rules read.
	Keep bool
	// Changed runs the change rules on an object that differs from its earlier self. Both passes have their Root.
	Changed func(p, before *Pass)
	// PolicyData returns what Go has worked out about an object from others, as JSON data for the built-in policies.
	PolicyData func(*Pass) any
	// DropAfterRead is a large field that only Read looks at, and so is not kept.
	DropAfterRead manifest.Path

	tables map[string]func() *fields.Field
}

// Paths are fields of an object.
type Paths []manifest.Path

// describedKind is a kind that a user told of. It has no rules of its own; those across objects apply to it.
func describedKind(name manifest.GroupKind, parts []model.Part) Kind {
	kind := Kind{GroupKind: name, Parts: parts, Scalable: true, FromConfig: true}
	// Of several parts any may be left out, and a list may be empty.
	if template := parts[0].Template; len(parts) == 1 && template != "" && !strings.Contains(string(template), "[*]") {
		kind.RequiredFields = Paths{template}
	}
	return kind
}

func compareKinds(a, b manifest.GroupKind) int {
	return cmp.Or(cmp.Compare(a.Group, b.Group), cmp.Compare(a.Kind, b.Kind))
}

func (k *Kind) prepare() {
	if k.Fields == nil {
		return
	}
	k.tables = map[string]func() *fields.Field{}
	for _, version := range k.Versions {
		k.tables[version] = sync.OnceValue(func() *fields.Field { return new(k.Fields(version)) })
	}
}

// table returns the fields of a version that the kind serves.
func (k *Kind) table(version string) *fields.Field {
	if k.Fields == nil {
		return anyKind()
	}
	return k.tables[version]()
}

// anyKind finds a count that stands outside the spec.
var anyKind = sync.OnceValue(func() *fields.Field { return new(fields.Manifest(fields.Any())) })

// PreferredVersion returns the version to suggest for the kind.
func (k *Kind) PreferredVersion() string {
	if len(k.Versions) == 0 {
		return "VERSION"
	}
	return k.Versions[0]
}

func (k *Kind) isWhole(root manifest.Value) bool {
	lacks := func(path manifest.Path) bool { return !root.At(path).Set() }
	return !slices.ContainsFunc(k.RequiredFields, lacks) || (k.RequiredUnless != "" && root.At(k.RequiredUnless).Set())
}

func (k *Kind) serves(version string) bool {
	return len(k.Versions) == 0 || slices.Contains(k.Versions, version)
}

// keepsContent reports whether Go rules read the kind's objects again. The kind may be nil.
func (k *Kind) keepsContent() bool {
	return k != nil && (k.Keep || k.Resolve != nil || k.Link != nil || k.Relate != nil)
}

// AcrossDomain is the Across of a system that has cluster-scoped kinds, or references into other namespaces.
func AcrossDomain(domain string) manifest.Across {
	return manifest.Across{Domains: []manifest.GroupKind{{Group: domain}}}
}
