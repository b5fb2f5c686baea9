package manifest

import "context"

// Source loads objects. It calls visit with each object and its content, from several goroutines.
type Source func(ctx context.Context, visit func(*Object, Value)) (*Result, error)

// Result is all that a Source read apart from the objects.
type Result struct {
	// Files are the requested files; Checked are those among them whose manifests were all judged.
	Files, Checked []*File
	// Used are all files, requested or not, that hold a manifest or that a unit reads.
	Used []*File
	// Orphans are the files that were read as they stand because their units gave no output.
	Orphans []*File
	// Folders are the absolute folder arguments.
	Folders []string
	// Definitions are the CustomResourceDefinitions, decoded only on request.
	Definitions []*Object
	// Problems are the inputs that were not read or not rendered.
	Problems []Problem
	Skips    []Skip
	// Units are those that were asked about, rendered or not, each after its Parent.
	Units []*Scope
	// Unreached counts the other units, which a change does not reach.
	Unreached int
	// UnitsPerFile counts the ways in which a source reaches a cluster: each unit, and one for all that did not render.
	UnitsPerFile map[*File]int
	// Warnings each look for the mistakes in one rendered unit's inputs. That may take further renders, so only check asks.
	Warnings []func(context.Context) []Problem
}
