package render

import (
	"errors"

	"github.com/replicalint/replicalint/loader/manifest"
)

// RelocateFailure is Relocate for the error of a render.
func (in *Inputs) RelocateFailure(err error, at func() manifest.Location) error {
	if problem, is := errors.AsType[*manifest.Problem](err); is {
		return in.relocatedProblem(problem, at)
	}
	return err
}
