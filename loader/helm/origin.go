package helm

import (
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

// inOutput returns a field's place in helm's output.
func inOutput(object *manifest.Object, path manifest.Path) manifest.Location {
	document, prefix := object.Document()
	return document.Locate(prefix.Join(path))
}

// outputSpelling gives an origin the spelling in helm's output, whose lines mean nothing to the reader.
type outputSpelling struct{}

func (outputSpelling) Spelling(object *manifest.Object, path manifest.Path) manifest.Spelling {
	document, prefix := object.Document()
	spelling := document.SpellingAt(prefix.Join(path))
	if spelling.Shadowed != nil {
		*spelling.Shadowed = manifest.Location{}
	}
	return spelling
}

// origin is one document of a release.
type origin struct {
	outputSpelling
	release *release
	index   int
}

func (o origin) Locate(object *manifest.Object, path manifest.Path) manifest.Location {
	inTemplate, writesKey := o.inTemplate(object, path)
	_, prefix := object.Document()
	steps := prefix.Join(path).Steps()
	field, exists := fieldAt(o.release.rendered.root(o.index), steps)
	// A field that is absent can only be added where its parent is written.
	for !exists && len(steps) > 0 {
		steps = steps[:len(steps)-1]
		field, exists = fieldAt(o.release.rendered.root(o.index), steps)
	}
	given, found := o.trace(steps, field)
	if !found {
		return inTemplate
	}
	source := o.release.effective().source(given.steps)
	if source == nil {
		return inTemplate
	}
	location, found := source.locate(given.steps)
	sameType := isNumber(given.value) == (field.Type() == manifest.Integer || field.Type() == manifest.Float)
	if !found || (!sameType && field.Type() == manifest.String && !slices.Contains(steps, "annotations")) {
		return inTemplate // a template that quotes a number has made it what it is
	}
	if writesKey || given.key() != steps[len(steps)-1] {
		location.Key = manifest.Span{}
	}
	if !sameType {
		location.Value = manifest.Span{}
	}
	if source.secret {
		inTemplate.Rendered = ""
	}
	return location.Through(inTemplate)
}

// inTemplate returns a field's line in the template or, if the user cannot edit that, the line that asks for its chart.
func (o origin) inTemplate(object *manifest.Object, path manifest.Path) (location manifest.Location, writesKey bool) {
	all := o.release.rendered
	fullName := all.Documents[o.index].Template
	holder, name := o.release.Chart.find(fullName)
	if m := holder.byName[name]; m != nil && m.template != nil {
		place := all.byTemplate()[fullName]
		location, writesKey = m.template.locate(object, path, span{first: o.index - place.first, count: place.count})
	}
	if location.File == nil || !holder.editable {
		_, inChart, _ := strings.Cut(fullName, "/")
		location = holder.namedAt(o.release.Request)
		location.Rendered = strings.TrimSpace(inOutput(object, path).Excerpt.Line() + " (" + inChart + ")")
	}
	return location, writesKey
}

// fieldAt follows a path, and goes on inside a string that holds YAML, as an Application's values do.
func fieldAt(value manifest.Value, steps []string) (_ manifest.Value, exists bool) {
	for _, step := range steps {
		if value.Type() == manifest.String {
			value = manifest.NewDocument([]byte(value.Text()), nil).Value()
		}
		parent := value
		value = parent.At(manifest.NewPath(step))
		if !value.Set() && !parent.Has(step) {
			return value, false
		}
	}
	return value, true
}
