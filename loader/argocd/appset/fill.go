package appset

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"text/template"

	"github.com/replicalint/replicalint/internal/templates"
	"github.com/replicalint/replicalint/loader/manifest"
)

// parameters is one set of a generator's parameters.
type parameters struct {
	values map[string]any
	// partial means that a generator which cannot be run would add more.
	partial bool
}

// filler puts parameters into strings.
type filler struct {
	// asked follows the set's options, and strict fails on a missing key. Both are nil without goTemplate.
	asked, strict *goTemplates
}

const failOnMissingKey = "missingkey=error"

func newFiller(goTemplate bool, options []string) (*filler, error) {
	if !goTemplate {
		return &filler{}, nil
	}
	for _, option := range options {
		if !slices.Contains([]string{"missingkey=default", "missingkey=invalid", "missingkey=zero", failOnMissingKey}, option) {
			return nil, rejected("spec.goTemplateOptions", "%q is no option of a Go template", option)
		}
	}
	return &filler{asked: newGoTemplates(options...), strict: newGoTemplates(failOnMissingKey)}, nil
}

var tag = manifest.Pattern(`(?s)\{\{.*?\}\}`)

func (f *filler) text(text string, set parameters) (string, error) {
	switch {
	case !strings.Contains(text, "{{"):
		return text, nil
	case f.asked == nil:
		return tag().ReplaceAllStringFunc(text, set.lookUp), nil
	case set.partial:
		return f.asFarAsKnown(text, set), nil
	}
	return f.asked.execute(text, set)
}

// lookUp gives the value of a tag without goTemplate. An unknown one stays as it is written.
func (p parameters) lookUp(written string) string {
	if value, known := p.values[strings.TrimSpace(written[2:len(written)-2])].(string); known {
		return value
	}
	return written
}

func (f *filler) asFarAsKnown(text string, set parameters) string {
	if filled, err := f.strict.execute(text, set); err == nil {
		return filled
	}
	return tag().ReplaceAllStringFunc(text, func(action string) string {
		if filled, err := f.strict.execute(action, set); err == nil {
			return filled
		}
		return templates.Unknown
	})
}

// ifKnown fills a text only if it needs no other parameters, as it is filled again later.
func (f *filler) ifKnown(text string, set parameters) string {
	if f.strict == nil {
		return tag().ReplaceAllStringFunc(text, set.lookUp)
	}
	if filled, err := f.strict.execute(text, set); err == nil {
		return filled
	}
	return text
}

// mapping returns a copy in which each string and each key is filled by itself.
func (f *filler) mapping(mapping map[string]any, set parameters, at manifest.Path) (map[string]any, error) {
	filled := make(map[string]any, len(mapping))
	for _, key := range slices.Sorted(maps.Keys(mapping)) {
		name, err := f.text(key, set)
		if err != nil {
			return nil, unfilled(at.Key(key), err)
		}
		if filled[name], err = f.value(mapping[key], set, at.Key(key)); err != nil {
			return nil, err
		}
	}
	return filled, nil
}

func (f *filler) value(value any, set parameters, at manifest.Path) (any, error) {
	switch typed := value.(type) {
	case string:
		filled, err := f.text(typed, set)
		if err != nil {
			return nil, unfilled(at, err)
		}
		return filled, nil
	case map[string]any:
		return f.mapping(typed, set, at)
	case []any:
		items := make([]any, len(typed))
		for i, item := range typed {
			filled, err := f.value(item, set, at.Index(i))
			if err != nil {
				return nil, err
			}
			items[i] = filled
		}
		return items, nil
	}
	return value, nil
}

func unfilled(at manifest.Path, err error) error {
	return rejected(at, "the template cannot be filled: %v", err)
}

// goTemplates parses each text once.
type goTemplates struct {
	base   *template.Template
	parsed map[string]*template.Template
}

func newGoTemplates(options ...string) *goTemplates {
	funcs := templates.Funcs()
	funcs["normalize"], funcs["slugify"] = normalize, slugify
	return &goTemplates{base: template.New("").Funcs(funcs).Option(options...), parsed: map[string]*template.Template{}}
}

// A position in one string of a template tells the reader nothing.
var position = manifest.Pattern(`^template: [:\d]*( executing "")? `)

func (t *goTemplates) execute(text string, set parameters) (string, error) {
	var filled strings.Builder
	var err error
	if t.parsed[text] == nil {
		t.parsed[text], err = t.base.New("").Parse(text)
	}
	if err == nil {
		err = t.parsed[text].Execute(&filled, set.values)
	}
	if err != nil {
		return "", errors.New(position().ReplaceAllString(err.Error(), ""))
	}
	return filled.String(), nil
}
