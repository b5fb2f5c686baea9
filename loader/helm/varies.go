package helm

import (
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

// calls is what one template, or one named template, uses beside the values.
type calls struct {
	// varies is true if it asks for something that differs from one upgrade to the next.
	varies bool
	// named are the templates that it calls by a name that it spells out.
	named []string
}

// isVolatile reports whether a function asks the cluster, the clock or chance.
func isVolatile(function string) bool {
	return strings.HasPrefix(function, "rand") || strings.HasPrefix(function, "gen") ||
		slices.Contains([]string{"lookup", "now", "uuidv4", "shuffle", "htpasswd", "bcrypt", "encryptAES"}, function)
}

func (c *calls) noteFields(fields []string) {
	if i := slices.Index(fields, "Release"); i >= 0 && i+1 < len(fields) {
		c.varies = c.varies || slices.Contains([]string{"Revision", "IsUpgrade", "IsInstall"}, fields[i+1])
	}
}

// varies reports whether an object may come out otherwise in a real upgrade. A patch may have added to its name.
func (r *release) varies(object *manifest.Object) bool {
	for i, document := range r.rendered.Documents {
		if name := nameOf(r.rendered.root(i)); name.kind == object.Kind && strings.Contains(object.Name, name.name) {
			holder, file := r.Chart.find(document.Template)
			if r.reachesVolatile(holder.reads().byFile[file], map[*calls]bool{}) {
				return true
			}
		}
	}
	return false
}

func (r *release) reachesVolatile(from *calls, seen map[*calls]bool) bool {
	if from == nil || seen[from] {
		return false
	}
	seen[from] = true
	return from.varies || slices.ContainsFunc(from.named, func(name string) bool {
		for c := range r.Chart.all() {
			if r.reachesVolatile(c.reads().byName[name], seen) {
				return true
			}
		}
		return false
	})
}
