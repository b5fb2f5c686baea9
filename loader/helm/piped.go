package helm

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// sourceComment returns the template that helm says a document came from.
func sourceComment(d *manifest.Document) string {
	first, _, _ := bytes.Cut(d.Text(), []byte("\n"))
	line, ok := bytes.CutPrefix(first, []byte("# Source: "))
	if !ok {
		return ""
	}
	return string(bytes.TrimSpace(line))
}

// AttributePiped ties helm's output on standard input to its templates.
func AttributePiped(inputs *render.Inputs, documents []*manifest.Document) {
	inChart := inputs.Files.IsFile(chartFileName)
	var origins parallel.Memo[string, manifest.Origin]
	for _, d := range documents {
		source := sourceComment(d)
		if !filepath.IsLocal(source) {
			continue
		}
		d.SetOrigin(origins.Get(source, func() manifest.Origin {
			candidates := []string{source}
			if _, rest, ok := strings.Cut(source, "/"); ok && inChart {
				candidates = append(candidates, rest)
			}
			i := slices.IndexFunc(candidates, inputs.Files.IsFile)
			if i < 0 {
				return unseenOrigin{name: source}
			}
			return pipedOrigin{template: newTemplate(inputs.File(filepath.Join(inputs.Files.WorkingFolder(), candidates[i]), d.File()))}
		}))
	}
}

// pipedOrigin is a template on disk whose values are not known.
type pipedOrigin struct {
	outputSpelling
	template *template
}

func (o pipedOrigin) Locate(object *manifest.Object, path manifest.Path) manifest.Location {
	location, _ := o.template.locate(object, path, span{count: -1})
	return location
}

// unseenOrigin is a template that only a comment names. Lines are those of its output.
type unseenOrigin struct {
	outputSpelling
	name string
}

func (o unseenOrigin) Locate(object *manifest.Object, path manifest.Path) manifest.Location {
	document, _ := object.Document()
	location := inOutput(object, path).Unfixable()
	_, text, _ := bytes.Cut(document.Text(), []byte("\n"))
	location.File = manifest.TextFile(o.name, text)
	location.Line = max(location.Line-document.MarkLine(0).Line, 1)
	location.File.Requested = true
	return location
}
