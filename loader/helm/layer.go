package helm

import (
	"strings"
	"sync"

	"helm.sh/helm/v4/pkg/strvals"

	"github.com/replicalint/replicalint/loader/manifest"
)

// Layer is one source of a release's values. It is read only when the release is rendered. The zero Layer sets nothing.
type Layer struct {
	read func() ([]block, *manifest.Problem)
	// file is set for a layer that is a whole file.
	file   *manifest.File
	secret bool
}

func layerOf(blocks ...block) Layer {
	return Layer{read: func() ([]block, *manifest.Problem) { return blocks, nil }}
}

func documentsLayer(documents func() ([]manifest.Field, *manifest.Problem)) Layer {
	return Layer{read: sync.OnceValues(func() (blocks []block, _ *manifest.Problem) {
		fields, problem := documents()
		if problem != nil {
			return nil, problem
		}
		for _, field := range fields {
			values, isMap := asRead(field.Plain()).(tree)
			switch {
			case isMap:
				blocks = append(blocks, block{values: values, in: field.In, prefix: field.Path(), id: &field, repeats: sync.OnceValue(field.Repeats)})
			case !field.Whole() || isEncrypted(field.Text()):
				blocks = append(blocks, block{unknown: true})
			case field.Set():
				return nil, &manifest.Problem{Kind: manifest.SyntaxProblem, Message: "values must be a mapping", Location: field.Locate().Unfixable()}
			}
		}
		return blocks, nil
	})}
}

// Values is the layer of a mapping, such as a HelmRelease's spec.values. It may be absent, or unknown.
func Values(mapping manifest.Field) Layer {
	return documentsLayer(func() ([]manifest.Field, *manifest.Problem) { return []manifest.Field{mapping}, nil })
}

// Inline is the layer of the YAML in a string, such as a ConfigMap's entry.
func Inline(text manifest.Field) Layer {
	parsed := documentsLayer(text.Inline)
	return Layer{read: sync.OnceValues(func() ([]block, *manifest.Problem) {
		blocks, problem := parsed.read()
		for i, b := range blocks {
			blocks[i].in = inlinePlace{Locator: b.in, text: text}
		}
		return blocks, problem
	})}
}

// File is the layer of a values file, which is parsed once for all releases. One that cannot be read leaves them not rendered.
func (r *Renderer) File(file *manifest.File) Layer {
	return r.valuesFiles.Get(file, func() Layer { return fileLayer(file) })
}

func fileLayer(file *manifest.File) Layer {
	layer := documentsLayer(func() (fields []manifest.Field, _ *manifest.Problem) {
		if err := file.Read(); err != nil {
			return nil, manifest.NewNotRendered(manifest.Location{}, manifest.Unreadable(file.Name, err).Error(), "correct the name of the values file")
		}
		for _, document := range file.Documents() {
			field, problem := document.Decode()
			if problem != nil && file.NeedsFilling() {
				return nil, manifest.NewNotRendered(problem.Location, file.Name+" is a template", "")
			}
			if problem != nil {
				return nil, problem
			}
			fields = append(fields, field)
		}
		return fields, nil
	})
	layer.file = file
	return layer
}

// Tree is the layer of values that were computed, as if they had been written to a file. Its paths start at their root.
func Tree(values map[string]any, in manifest.Locator) Layer {
	read, _ := asRead(values).(tree)
	return layerOf(block{values: read, in: in})
}

// SetFlag is one of helm's flags that set values.
type SetFlag int

// The flags. For --set-file, give the file's text to SetLiteral.
const (
	SetTyped SetFlag = iota
	SetString
	SetLiteral
)

// Set is the layer of a flag's argument, KEY=VALUE in helm's syntax. Findings sit on the field, if it has a Locator.
func Set(flag SetFlag, argument string, at manifest.Field) Layer {
	parse := [...]func(string, tree) error{strvals.ParseInto, strvals.ParseIntoString, strvals.ParseLiteralInto}[flag]
	b := block{values: tree{}, assign: func(into tree) error { return parse(argument, into) }}
	if at.In != nil {
		b.in = fixedPlace{at: at}
	}
	_ = b.assign(b.values) // it fails again when it is applied
	return layerOf(b)
}

// Unknown is a layer that may set any value, such as a Secret out of view.
func Unknown() Layer { return layerOf(block{unknown: true}) }

// UnknownBecause is Unknown, with the problem that names what is out of view.
func UnknownBecause(problem *manifest.Problem) Layer {
	return layerOf(block{unknown: true, because: problem})
}

// UnknownBelow is a layer that may set any value in the mapping that some keys lead to.
func UnknownBelow(keys ...string) Layer { return layerOf(block{unknown: true, below: keys}) }

// UnknownAt is a layer that sets one key, in --set's syntax, to a value that is not known.
func UnknownAt(key string) Layer { return Set(SetLiteral, key+"="+UnknownValue, manifest.Field{}) }

// UnknownValue stands for a value that is not known, in any layer.
const UnknownValue = manifest.UnknownText

// Secret returns the layer with its lines hidden. Its strings are unknown, so that no output can hold them.
func (l Layer) Secret() Layer {
	l.secret = true
	return l
}

// isEncrypted reports whether text is a SOPS value, or a reference that vals resolves.
func isEncrypted(text string) bool {
	return strings.HasPrefix(text, "ENC[") || ((strings.HasPrefix(text, "ref+") || strings.HasPrefix(text, "secretref+")) && strings.Contains(text, "://"))
}
