package helmfile

import (
	"context"
	"slices"

	"github.com/replicalint/replicalint/loader/helmfile/gotmpl"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// helmfile is one reading of a file that an entry point leads to.
type helmfile struct {
	file   *manifest.File
	lister *helmfile
	// environments are those that it and its bases declare.
	environments []string
	// skipped records that the environment in use is not among them, so that Helmfile passes over it and all that it lists.
	skipped bool
}

// survey is what an entry point leads to in any environment.
type survey struct {
	helmfiles []*helmfile
	claims    []*manifest.File
}

func (r *Renderer) survey(ctx context.Context, entry entryPoint) (found survey, err error) {
	e := &evaluation{Renderer: r, ctx: ctx, environment: defaultEnvironment, surveying: true}
	// A problem shows again when an environment is read.
	if err := e.fail(entry.name, e.visitEntry(entry)); err != nil {
		return found, err
	}
	found.claims = slices.Clip(render.Distinct(slices.Clone(e.output.Claims)))
	if slices.ContainsFunc(e.output.Sources, hidesEnvironments) {
		e.environment = string(gotmpl.Environment) // so that every branch is taken
		err = e.fail(entry.name, e.visitEntry(entry))
	}
	found.helmfiles = e.helmfiles
	return found, err
}

// environments returns those to judge. Beside the entry point's own, a nested default counts only if that file has no other.
func (s survey) environments() []string {
	var own, nested []string
	for _, h := range s.helmfiles {
		if h.lister == nil {
			own = append(own, h.environments...)
		}
	}
	for _, h := range s.helmfiles {
		for _, name := range h.environments {
			if name != defaultEnvironment || len(own) == 0 || len(h.environments) == 1 {
				nested = append(nested, name)
			}
		}
	}
	if len(own)+len(nested) == 0 {
		return []string{defaultEnvironment}
	}
	return render.Distinct(append(own, nested...))
}

// visitUnreached reads the helmfiles that declare the environment although one that lists them does not.
// Only helmfile --file deploys those, so they get nothing from above.
func (e *evaluation) visitUnreached(all survey) error {
	met, skipped := map[*manifest.File]bool{}, map[*manifest.File]bool{}
	noted := 0
	for _, h := range all.helmfiles {
		for _, read := range e.helmfiles[noted:] {
			met[read.file], skipped[read.file] = true, read.skipped
		}
		noted = len(e.helmfiles)
		switch {
		case met[h.file] || h.lister == nil || !skipped[h.lister.file]:
		case !slices.Contains(h.environments, e.environment) || e.inputs.IsPulled(h.file):
			skipped[h.file] = true
		default:
			if err := e.fail("helmfile "+h.file.Name, e.visit(h.file, inclusion{})); err != nil {
				return err
			}
		}
	}
	return nil
}

var branchOnEnvironment = manifest.Pattern(`\bif\b[^}]*\.Environment\.Name`)

// hidesEnvironments reports whether a file may declare an environment only when that is the one in use.
func hidesEnvironments(file *manifest.File) bool {
	return file.Read() == nil && ownEnvironments().Match(file.Text) && branchOnEnvironment().Match(file.Text)
}

func (s *state) noteEnvironments(part fields) {
	for _, name := range part.keys("environments") {
		if gotmpl.UnknownIn(name) == gotmpl.Known && !slices.Contains(s.own.environments, name) {
			s.own.environments = append(s.own.environments, name)
		}
	}
}
