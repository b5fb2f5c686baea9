package helmfile

import (
	"cmp"
	"errors"
	"strings"

	"github.com/replicalint/replicalint/loader/helmfile/gotmpl"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// release is an item of releases, with what it inherits.
type release struct {
	*state
	item value
	spec fields
	// inherited counts the templates that went into spec.
	inherited int

	// These have had their templates executed, and may hold an Unknown.
	name, namespace, chart, version string
	labels                          map[string]string
	// executed holds the output of each of its other templates.
	executed map[string]gotmpl.Result

	// files are those of its values and patches.
	files []*manifest.File
	// uncertain records an optional file that may be there where helmfile runs.
	uncertain bool
}

func (s *state) addReleases() error {
	templates := s.fields.below("templates")
	for _, item := range s.fields.items("releases") {
		r := &release{state: s, item: item, spec: fieldsOf(item)}
		unit, err := r.unit(templates)
		if problem, is := errors.AsType[*manifest.Problem](err); is {
			unit = &render.Unit{Scope: &manifest.Scope{Sources: r.files}, Claims: r.claims(), Render: render.Failing(problem)}
		} else if err != nil {
			return err
		}
		if unit == nil {
			s.output.Claims = append(s.output.Claims, r.claims()...)
			continue
		}
		unit.Scope.Label = "release " + shown(strings.TrimPrefix(r.namespace+"/"+cmp.Or(r.name, r.spec.text("name")), "/"))
		s.addUnit(unit)
	}
	return nil
}

// shown returns a name or path for a message.
func shown(text string) string { return render.ShownURL(gotmpl.ReplaceUnknown(text, "*")) }

// unit returns nil for a release that is not installed.
func (r *release) unit(templates fields) (*render.Unit, error) {
	if r.spec["name"] == nil && r.spec["inherit"] == nil && r.item.doubt != gotmpl.Known {
		return nil, unknownProblem(r.item, "the list of releases", r.item.doubt)
	}
	inherited, err := r.inherit(templates, r.spec, r.fields.texts("defaultInherit"), nil)
	if err != nil {
		return nil, err
	}
	r.spec = inherited
	if err := r.executeTemplates(); err != nil {
		return nil, err
	}
	if installed, err := r.isInstalled(); err != nil || !installed {
		return nil, err
	}
	return r.request()
}
