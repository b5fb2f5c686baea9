package helm

import (
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
)

// block is a document of values, or one --set.
type block struct {
	values tree
	// in finds a path of the values, once prefix is put before it.
	in     manifest.Locator
	prefix manifest.Path
	// assign is set for a --set, which edits the earlier values where a document is merged over them.
	assign func(into tree) error
	// unknown marks a block that may set anything in the mapping that below leads to.
	unknown, secret bool
	below           []string
	// because names what is out of view, if the deployer can.
	because *manifest.Problem
	// repeats is set for a block that was parsed.
	repeats func() []manifest.Repeat
	// id tells a parsed block from all others, and stays with its copies.
	id *manifest.Field
	// file is set if the block is of a whole file.
	file *manifest.File
	// chart is set for a chart's own defaults. Those of a subchart lie depth keys below the release's values.
	chart *Chart
	depth int
}

// maySet reports whether the block sets a path, or is unknown there.
func (b *block) maySet(steps []string) bool {
	if b.unknown {
		return len(steps) >= len(b.below) && slices.Equal(steps[:len(b.below)], b.below)
	}
	// A --set of one item leaves the items before it null in its own tree.
	value, found := lookup(b.values, steps...)
	return found && (value != nil || b.assign == nil)
}

func (b *block) path(steps []string) manifest.Path {
	return b.prefix.Join(manifest.NewPath(steps[b.depth:]...))
}

// locate returns the line of a value. It is false if there is none that the user can edit.
func (b *block) locate(steps []string) (manifest.Location, bool) {
	if b.in == nil || len(steps) <= b.depth || (b.chart != nil && !b.chart.editable) {
		return manifest.Location{}, false
	}
	location := b.in.Locate(b.path(steps))
	if b.secret {
		location = location.Unfixable()
		location.Excerpt, location.Rendered = manifest.Excerpt{}, ""
	}
	return location, location.File != nil
}

// inlinePlace lets a chart that wrote the string lead to its own values, which it finds by a path into the string.
type inlinePlace struct {
	manifest.Locator
	text manifest.Field
}

func (p inlinePlace) Locate(path manifest.Path) manifest.Location {
	inside := p.text.In.Locate(p.text.Path().Join(path))
	if inside.Via != nil && !samePlace(inside, p.text.Locate()) {
		return inside
	}
	return p.Locator.Locate(path)
}

func samePlace(a, b manifest.Location) bool {
	return a.File == b.File && a.Line == b.Line && a.Column == b.Column
}

// fixedPlace puts every path on one field.
type fixedPlace struct{ at manifest.Field }

func (p fixedPlace) Locate(manifest.Path) manifest.Location {
	location := p.at.Locate()
	location.Key = manifest.Span{}
	if p.at.Type() != manifest.Integer {
		return location.Unfixable()
	}
	return location
}

func (fixedPlace) SpellingAt(manifest.Path) manifest.Spelling { return manifest.Spelling{} }
