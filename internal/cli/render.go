package cli

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"sync"

	"github.com/spf13/cobra"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/internal/suggest"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/report"
)

// renderCommand is the render command.
type renderCommand struct {
	*settings
	unit string

	loaded   *manifest.Result
	contents map[*manifest.Object]manifest.Value
	secrets  *report.Secrets
}

func newRender(env *Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "render [PATH...]",
		Short: "Print the deployed manifests as YAML, without the values of Secrets",
		Long:  "Print the deployed manifests as YAML, each under a comment that names its source. The values of Secrets are left out.\n\n" + aboutPaths,
		Example: `  replicalint render | kubeconform -summary
  replicalint render --unit "HelmRelease shop/web"`,
	}
	r := &renderCommand{settings: newSettings(env, cmd), contents: map[*manifest.Object]manifest.Value{}, secrets: report.NewSecrets()}
	r.flags.StringVar(&r.unit, "unit", "", "print only the unit of this `NAME`, as tree shows it, and those below it")
	r.defineInputFlags()
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if err := r.load(cmd.Context(), paths); err != nil {
			return err
		}
		if err := r.checkUnit(); err != nil {
			return err
		}
		if err := r.writeManifests(cmd.Context()); err != nil {
			return err
		}
		return r.writeLeftOut()
	}
	return cmd
}

func (r *renderCommand) load(ctx context.Context, paths []string) error {
	in, err := r.openInputs(paths)
	if err != nil {
		return err
	}
	defer r.env.showProgress(ctx, &in.engine.Progress, &in.options)()
	in.options.Definitions = true
	var mutex sync.Mutex
	r.loaded, err = sourceFor(in.engine, in.options)(ctx, func(object *manifest.Object, content manifest.Value) {
		in.engine.Progress.Add(1)
		r.secrets.Add(object, content)
		mutex.Lock()
		defer mutex.Unlock()
		r.contents[object] = content
	})
	return err
}

func (r *renderCommand) isNamed(unit *manifest.Scope) bool {
	return unit.Name == r.unit || unit.Label == r.unit || unit.Name == path.Clean(filepath.ToSlash(r.unit))
}

// wants reports whether a unit, which is nil for plain files, is to be printed.
func (r *renderCommand) wants(unit *manifest.Scope) bool {
	return r.unit == "" || (unit != nil && (r.isNamed(unit) || r.wants(unit.Parent)))
}

func (r *renderCommand) checkUnit() error {
	if r.unit == "" || slices.ContainsFunc(r.loaded.Units, r.isNamed) {
		return nil
	}
	var names []string
	for _, unit := range r.loaded.Units {
		names = append(names, unit.Name)
	}
	return fmt.Errorf("no unit is called %q%s", r.unit, cmp.Or(suggest.Hint(r.unit, names), "; replicalint tree lists them"))
}

// deployed returns the objects to print: those of plain files, then those of each unit.
func (r *renderCommand) deployed() []*manifest.Object {
	orphans, order := map[*manifest.File]bool{}, map[*manifest.Scope]int{}
	for _, file := range r.loaded.Orphans {
		orphans[file] = true
	}
	for i, unit := range r.loaded.Units {
		order[unit] = i + 1
	}
	objects := slices.DeleteFunc(slices.Collect(maps.Keys(r.contents)), func(object *manifest.Object) bool {
		isSource := object.Scope == nil && (object.Fragment || object.File().IsPatch() || orphans[object.File()])
		return isSource || !object.Requested() || !r.wants(object.Scope)
	})
	slices.SortFunc(objects, func(a, b *manifest.Object) int {
		return cmp.Or(cmp.Compare(order[a.Scope], order[b.Scope]), manifest.Compare(a, b))
	})
	return objects
}

func (r *renderCommand) writeManifests(ctx context.Context) error {
	documents, err := parallel.Map(ctx, r.deployed(), func(object *manifest.Object) ([]byte, error) {
		return report.Manifest(object, r.contents[object], r.secrets)
	})
	if err != nil {
		return err
	}
	_, err = r.env.Stdout.Write(slices.Concat(documents...))
	return err
}

// writeLeftOut names what is missing. That fails the run if it is broken, or the very unit that was asked for.
func (r *renderCommand) writeLeftOut() error {
	problems := slices.DeleteFunc(r.loaded.Problems, func(problem manifest.Problem) bool { return !problem.Requested || !r.wants(problem.Scope) })
	skips := r.loaded.Skips
	if r.unit != "" {
		skips = nil
	}
	if err := report.WriteLeftOut(r.env.Stderr, problems, skips, r.verbose); err != nil {
		return err
	}
	broken := func(problem manifest.Problem) bool { return problem.Kind != manifest.NotRenderedProblem }
	missing := func(unit *manifest.Scope) bool { return r.unit != "" && r.isNamed(unit) && !unit.Rendered }
	if slices.ContainsFunc(problems, broken) || slices.ContainsFunc(r.loaded.Units, missing) {
		return errFindings
	}
	return nil
}
