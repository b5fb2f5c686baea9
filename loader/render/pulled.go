package render

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

// IsPulled reports whether a file lies in the store, where nobody edits it.
func (in *Inputs) IsPulled(file *manifest.File) bool {
	return in.Store != nil && file != nil && in.Store.Holds(file.Path)
}

// Relocate moves all that an output would report in a pulled file to a line of the user's own: the values or patch
// if there is one, else the line that names the source, which at gives. An inner call wins over an outer one.
func (in *Inputs) Relocate(output *Output, at func() manifest.Location) {
	if in.Store == nil {
		return
	}
	move := func(location manifest.Location) manifest.Location { return in.relocated(location, at) }
	for _, document := range output.Documents {
		document.MapLocations(move)
	}
	for i, problem := range output.Problems {
		output.Problems[i] = in.relocatedProblem(problem, at)
	}
	for i, look := range output.Warnings {
		output.Warnings[i] = func(ctx context.Context) (own []manifest.Problem) {
			for _, problem := range look(ctx) {
				// A mistake in another's chart is not the user's to mend.
				if !in.IsPulled(problem.File) {
					own = append(own, *in.relocatedProblem(&problem, at))
				}
			}
			return own
		}
	}
}

// RelocateFailure is Relocate for the error of a render.
func (in *Inputs) RelocateFailure(err error, at func() manifest.Location) error {
	if problem, is := errors.AsType[*manifest.Problem](err); is {
		return in.relocatedProblem(problem, at)
	}
	return err
}

// Relocating returns a render whose output and failure are relocated.
func (in *Inputs) Relocating(inner Func, at func() manifest.Location) Func {
	return func(ctx context.Context) (Output, error) {
		output, err := inner(ctx)
		in.Relocate(&output, at)
		return output, in.RelocateFailure(err, at)
	}
}

func (in *Inputs) relocatedProblem(problem *manifest.Problem, at func() manifest.Location) *manifest.Problem {
	moved := *problem
	moved.Location = in.relocated(problem.Location, at)
	return &moved
}

// relocated keeps the places on a location's way that are the user's. The last of the others is told in Rendered.
func (in *Inputs) relocated(location manifest.Location, at func() manifest.Location) manifest.Location {
	var own []manifest.Location
	var pulled *manifest.Location
	for step := &location; step != nil; step = step.Via {
		if in.IsPulled(step.File) {
			pulled = step
		} else {
			own = append(own, *step)
		}
	}
	if pulled == nil {
		return location
	}
	if len(own) == 0 {
		own = append(own, at().Unfixable())
	}
	var moved *manifest.Location
	for i := len(own) - 1; i >= 0; i-- {
		own[i].Via, moved = moved, &own[i]
	}
	moved.Rendered = strings.TrimSpace(cmp.Or(pulled.Rendered, pulled.Excerpt.Line()) + " (" + pulled.File.Name + ")")
	return *moved
}
