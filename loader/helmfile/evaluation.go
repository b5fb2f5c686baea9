package helmfile

import (
	"context"
	"errors"
	"path/filepath"
	"slices"

	"github.com/replicalint/replicalint/loader/helmfile/gotmpl"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// evaluation reads one entry point for one environment, as one helmfile command does.
type evaluation struct {
	*Renderer
	ctx         context.Context
	environment string
	output      render.Output

	// surveying marks the reading that only looks for environments and helmfiles, and so passes over what is missing.
	surveying bool
	// helmfiles are those that have been met, each after the one that lists it.
	helmfiles []*helmfile

	// open are the helmfiles and bases that are being read, and opened counts all that have been.
	open    []*manifest.File
	opened  int
	scanned map[*manifest.File]bool
	// pulledAt returns the user's line that named the latest pulled helmfile or base. It is nil if there is none.
	pulledAt func() manifest.Location
}

// inclusion is what a helmfile gets from the one that lists it.
type inclusion struct {
	// lister is nil for a file of the entry point.
	lister *helmfile
	values stateValues
	// inherited are the fields that its entry's inherits names.
	inherited fields
	selectors []string
	// doubt says why it may not be listed at all.
	doubt gotmpl.Unknown
}

func (e *evaluation) visitEntry(entry entryPoint) error {
	if len(entry.files) == 1 {
		return e.visit(entry.files[0], inclusion{})
	}
	for _, file := range entry.files {
		if err := e.fail("helmfile "+file.Name, e.visit(file, inclusion{})); err != nil {
			return err
		}
	}
	return nil
}

// visit adds the releases of a helmfile, after those of the helmfiles that it lists.
func (e *evaluation) visit(file *manifest.File, from inclusion) error {
	own := &helmfile{file: file, lister: from.lister}
	e.helmfiles = append(e.helmfiles, own)
	s := &state{evaluation: e, own: own, file: file, folder: e.folderOf(file), from: from, fields: fields{}, values: from.values}
	e.open = append(e.open, file)
	defer func() { e.open = e.open[:len(e.open)-1] }()
	if err := s.load(); errors.Is(err, errOtherEnvironment) {
		own.skipped = true
		return nil
	} else if err != nil {
		e.claimNamed(file, s.folder)
		return err
	}
	s.fields = from.inherited.followedBy(s.fields)
	for _, entry := range s.fields.items("helmfiles") {
		if err := s.visitNested(entry); err != nil {
			return err
		}
	}
	if e.surveying {
		return nil
	}
	return s.addReleases()
}

// fail makes a problem a unit that is not rendered, so that the others still are. It returns any other error.
func (e *evaluation) fail(label string, err error) error {
	problem, is := errors.AsType[*manifest.Problem](err)
	if !is {
		return err
	}
	e.addUnit(&render.Unit{Scope: &manifest.Scope{Label: label}, Render: render.Failing(problem)})
	return nil
}

// addUnit moves what a unit reports in a pulled helmfile or base to the line that names that.
func (e *evaluation) addUnit(unit *render.Unit) {
	e.output.Units = append(e.output.Units, unit)
	if e.pulledAt != nil {
		unit.Render = e.inputs.Relocating(unit.Render, e.pulledAt)
	}
}

// A helmfile that lists two others, each of which does too, soon leads to millions.
const mostFiles = 10_000

// mayOpen refuses a helmfile or base that leads back to itself.
func (e *evaluation) mayOpen(file *manifest.File, at value) error {
	e.opened++
	if e.inputs.IsPulled(file) && !e.inputs.IsPulled(e.open[len(e.open)-1]) {
		e.pulledAt = at.locate
	}
	if slices.Contains(e.open, file) {
		return notRendered(at, file.Name+" includes itself", "remove the entry that closes the cycle")
	}
	if e.opened > mostFiles {
		return notRendered(at, "the helmfiles include each other too many times", "list each helmfile once")
	}
	return nil
}

// reads records a file that all releases depend on.
func (e *evaluation) reads(file *manifest.File) {
	e.output.Claims = append(e.output.Claims, file)
	e.output.Sources = append(e.output.Sources, file)
}

func (e *evaluation) folderOf(file *manifest.File) folder {
	return folder{evaluation: e, path: filepath.Dir(file.Path), from: file}
}

func notRendered(at value, cause, remedy string) error {
	return manifest.NewNotRendered(at.locate(), cause, remedy)
}

// unknownProblem is that of something which an unknown value decides.
func unknownProblem(at value, what string, unknown gotmpl.Unknown) error {
	remedy := "take it from the environment's values, or check the output of helmfile template"
	if unknown == gotmpl.OutOfView {
		remedy = "map that file's folder to stand-in values in .replicalint.yaml: sources: [{url: /ABSOLUTE/FOLDER, path: FOLDER}]"
	}
	return notRendered(at, what+" depends on "+unknown.Source(), remedy)
}
