package helmfile

import (
	"context"
	"slices"

	"github.com/replicalint/replicalint/loader/helmfile/gotmpl"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// survey finds the environments of an entry point, and the files that it claims in any of them.
func (r *Renderer) survey(ctx context.Context, entry entryPoint) (environments []string, included []*manifest.File, err error) {
	e := &evaluation{Renderer: r, ctx: ctx, environment: defaultEnvironment, surveying: true}
	// A problem shows again when an environment is read.
	if err := e.fail(entry.name, e.visitEntry(entry)); err != nil {
		return nil, nil, err
	}
	included = slices.Clip(render.Distinct(slices.Clone(e.output.Claims)))
	if slices.ContainsFunc(e.output.Sources, hidesEnvironments) {
		e.environment = string(gotmpl.Environment) // so that every branch is taken
		if err := e.fail(entry.name, e.visitEntry(entry)); err != nil {
			return nil, nil, err
		}
	}
	environments = e.declared
	if len(environments) == 0 {
		environments = e.nestedDeclared
	}
	if len(environments) == 0 {
		environments = []string{defaultEnvironment}
	}
	return render.Distinct(environments), included, nil
}

var branchOnEnvironment = manifest.Pattern(`\bif\b[^}]*\.Environment\.Name`)

// hidesEnvironments reports whether a file may declare an environment only when that is the one in use.
func hidesEnvironments(file *manifest.File) bool {
	return file.Read() == nil && ownEnvironments().Match(file.Text) && branchOnEnvironment().Match(file.Text)
}

func (s *state) noteEnvironments(part fields) {
	for _, name := range part.keys("environments") {
		switch {
		case gotmpl.UnknownIn(name) != gotmpl.Known:
		case s.from.nested:
			s.nestedDeclared = append(s.nestedDeclared, name)
		default:
			s.declared = append(s.declared, name)
		}
	}
}
