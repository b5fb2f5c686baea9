// Package appset generates the Applications of an ApplicationSet, as Argo CD's controller does.
package appset

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/replicalint/replicalint/internal/worker"
	"github.com/replicalint/replicalint/loader/manifest"
)

// Result is what a set generates.
type Result struct {
	Applications []Application
	Failures     []Failure
}

// Application is one generated Application.
type Application struct {
	JSON []byte
	// Generator is the path of the generator, whose own template wins over the set's.
	Generator manifest.Path
	// Patch is the filled templatePatch.
	Patch string
	// Partial marks the likeness of those that a failed generator or template would give. It has placeholders for what is unknown.
	Partial bool
}

// Failure says why a part of a set gives no Applications.
type Failure struct {
	// Path is that of the field at fault.
	Path          manifest.Path
	Cause, Remedy string
	// Remote is set in place of a cause if a repository is not at hand.
	Remote *manifest.Remote
}

func (f *Failure) Error() string { return f.Cause }

// rejected is the failure of something that Argo CD cannot use either.
func rejected(at manifest.Path, format string, arguments ...any) *Failure {
	cause := manifest.Shorten(fmt.Sprintf(format, arguments...), 300)
	return &Failure{Path: at, Cause: cause, Remedy: "mend the ApplicationSet, since Argo CD cannot generate from it either"}
}

var job = worker.Define("applicationset", generate)

// Generate runs the generators and the template of an ApplicationSet in a worker, since a Go template can loop.
func Generate(ctx context.Context, timeout time.Duration, set manifest.Value, repositories Repositories) (Result, error) {
	text, err := json.Marshal(set.Plain())
	if err != nil {
		return Result{Failures: []Failure{*rejected("spec", "%v", err)}}, nil
	}
	return job.Run(ctx, timeout, text, answerFrom(repositories))
}

type applicationSet struct {
	Metadata struct{ Namespace string }
	Spec     struct {
		GoTemplate        bool
		GoTemplateOptions []string
		Generators        []map[string]any
		Template          map[string]any
		TemplatePatch     string
	}
}

// generation is the state of one job.
type generation struct {
	applicationSet
	filler *filler
	ask    worker.Ask
	taken  map[string]bool
	result Result
}

func generate(text []byte, ask worker.Ask) Result {
	g := &generation{ask: ask, taken: map[string]bool{}}
	err := json.Unmarshal(text, &g.applicationSet)
	if err == nil {
		g.filler, err = newFiller(g.Spec.GoTemplate, g.Spec.GoTemplateOptions)
	}
	if err != nil {
		g.fail("spec", err)
		return g.result
	}
	for i, written := range g.Spec.Generators {
		at := manifest.NewPath("spec", "generators").Index(i)
		generators := generatorsIn(written, at)
		if len(generators) == 0 {
			g.fail(at, errors.New("the item holds no generator"))
			generators = []generator{{path: at}}
		}
		for _, generator := range generators {
			for _, set := range g.run(generator, parameters{}) {
				g.addApplication(generator, set)
			}
		}
	}
	return g.result
}

// fail records the first failure of a field, and of a cause. An error that has no place of its own is put at a path.
func (g *generation) fail(at manifest.Path, err error) {
	failure, placed := errors.AsType[*Failure](err)
	if !placed {
		failure = rejected(at, "%s", reason(err))
	}
	repeats := func(earlier Failure) bool { return earlier.Path == failure.Path || earlier.Cause == failure.Cause }
	if !slices.ContainsFunc(g.result.Failures, repeats) {
		g.result.Failures = append(g.result.Failures, *failure)
	}
}

// reason words a decoding error without the names of Go's types.
func reason(err error) string {
	if mismatch, is := errors.AsType[*json.UnmarshalTypeError](err); is {
		return fmt.Sprintf("a field has the wrong type: %s", mismatch.Value)
	}
	return err.Error()
}
