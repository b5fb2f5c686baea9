package helm

import (
	"encoding/json"
	"path"
	"slices"
	"strings"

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
