package helm

import (
	"bytes"
	"encoding/json"
	"path"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// mayPrint searches the files of the chart and its dependencies, and the values.
func (r Request) mayPrint(search *render.Search) bool {
	for c := range r.Chart.all() {
		if c.searched.Get(search, func() bool { return slices.ContainsFunc(c.members, func(m *member) bool { return m.holds(search) }) }) {
			return true
		}
	}
	return slices.ContainsFunc(slices.Concat(r.Defaults, r.Values), func(layer Layer) bool { return layer.holds(search) })
}

// holds passes over what is written for people.
func (m *member) holds(search *render.Search) bool {
	if strings.HasSuffix(m.name, notesFileName) || (m.template == nil && path.Ext(m.name) == ".md") {
		return false
	}
	return m.file.Read() != nil || search.Finds(m.file.Text)
}

func (l Layer) holds(search *render.Search) bool {
	if l.read == nil {
		return false
	}
	blocks, _ := l.read() // then nothing is rendered
	return slices.ContainsFunc(blocks, func(b block) bool {
		text, err := json.Marshal(b.values)
		return err != nil || search.Finds(text)
	})
}

var readingFiles = &render.Search{Finds: func(text []byte) bool {
	return bytes.Contains(text, []byte(".Files")) || bytes.Contains(text, []byte(`"Files"`))
}}

// useOf tells apart the chart's own files that only a template can read.
func (r Request) useOf(file *manifest.File) render.Use {
	at := slices.IndexFunc(r.Chart.members, func(m *member) bool { return m.file == file })
	if at < 0 || slices.Contains(r.withValuesFiles(nil), file) {
		return render.Traced
	}
	switch own := r.Chart.members[at]; {
	case own.template != nil || own.name == valuesFileName || own.name == chartFileName:
		return render.Traced
	case isValuesVariant(own.name) && !r.mayPrint(readingFiles):
		return render.Unread
	}
	return render.Untraced
}
