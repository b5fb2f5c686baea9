package rego

import (
	"bytes"
	"cmp"
	"io/fs"
	"iter"
	"path"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
)

// Settings are what a user's configuration gives the built-in policies, as data.settings.
type Settings struct {
	// CapacityProviders says of machine templates, by "group/Kind", whether their controller publishes capacity.
	CapacityProviders map[string]bool `json:"capacityProviders"`
}

// Embedded is one system's built-in policies. They are compiled once, if an object calls for them.
type Embedded struct {
	files []*policyFile
	// byKind lists the files that look at a kind. An empty Kind stands for the whole group.
	byKind map[manifest.GroupKind][]*policyFile
	// stage is the earliest that all its files can run at.
	stage    rules.Stage
	wanted   atomic.Bool
	compiled func() (*program, error)
}

// NewEmbedded returns a policy for each folder. With strict, a failing built-in is an error, as tests want.
func NewEmbedded(tree fs.FS, settings Settings, strict bool) ([]rules.Policy, error) {
	folders, err := fs.ReadDir(tree, ".")
	if err != nil {
		return nil, err
	}
	var policies []rules.Policy
	for _, folder := range folders {
		e := &Embedded{byKind: map[manifest.GroupKind][]*policyFile{}, stage: rules.PerObject}
		if err := e.read(tree, folder.Name()); err != nil {
			return nil, err
		}
		e.compiled = sync.OnceValues(func() (*program, error) {
			data, err := embeddedData(tree, folder.Name(), settings)
			if err != nil {
				return nil, err
			}
			return e.compile(data, strict)
		})
		policies = append(policies, e)
	}
	return policies, nil
}

func (e *Embedded) read(tree fs.FS, system string) error {
	names, err := fs.Glob(tree, path.Join(system, "*.rego"))
	if err != nil {
		return err
	}
	for serial, name := range slices.DeleteFunc(names, isTest) {
		text, err := fs.ReadFile(tree, name)
		if err != nil {
			return err
		}
		mentions := func(name string) bool { return bytes.Contains(text, []byte(name)) }
		if slices.ContainsFunc(needOthers, mentions) || mentions(derivedData.String()) {
			e.stage = rules.WithLookups
		}
		file := newPolicyFile(system, name, serial, text)
		for _, kind := range file.kinds {
			e.byKind[kind] = append(e.byKind[kind], file)
		}
		e.files = append(e.files, file)
	}
	return nil
}

// embeddedData gives a system its own data.yaml and the user's settings.
func embeddedData(tree fs.FS, system string, settings Settings) (ast.Object, error) {
	given, err := ast.InterfaceToValue(settings)
	if err != nil {
		return nil, err
	}
	data := ast.NewObject(ast.Item(ast.StringTerm("settings"), ast.NewTerm(given)))
	if text, err := fs.ReadFile(tree, path.Join(system, "data.yaml")); err == nil {
		return mergeData(data, nil, yamlFormat, text)
	}
	return data, nil
}

// parse parses all files, side by side.
func (e *Embedded) parse() ([]*parsed, error) {
	sources := make([]*parsed, len(e.files))
	errs := make([]error, len(e.files))
	var parsing sync.WaitGroup
	for i, file := range e.files {
		parsing.Go(func() { sources[i], errs[i] = file.parse() })
	}
	parsing.Wait()
	return sources, cmp.Or(errs...)
}

func (e *Embedded) compile(data ast.Object, strict bool) (*program, error) {
	sources, err := e.parse()
	if err != nil {
		return nil, err
	}
	modules := map[string]*ast.Module{}
	for _, source := range sources {
		modules[source.module.Package.Location.File] = source.module
	}
	p := &program{compiler: newCompiler(false), strict: strict}
	return p, p.load(modules, data)
}

// Catalogs implements rules.Policy.
func (e *Embedded) Catalogs() ([]*rules.Catalog, error) {
	sources, err := e.parse()
	if err != nil {
		return nil, err
	}
	var catalogs []*rules.Catalog
	for _, source := range sources {
		catalogs = append(catalogs, source.catalog)
	}
	return catalogs, nil
}

func (e *Embedded) filesFor(pass *rules.Pass) iter.Seq[*policyFile] {
	return func(yield func(*policyFile) bool) {
		kind := pass.GroupKind()
		for _, key := range []manifest.GroupKind{kind, {Group: kind.Group}} {
			for _, file := range e.byKind[key] {
				if file.appliesTo(pass.Root) && !yield(file) {
					return
				}
			}
		}
	}
}

// Stage implements rules.Policy.
func (e *Embedded) Stage(pass *rules.Pass) rules.Stage {
	for range e.filesFor(pass) {
		e.wanted.Store(true)
		return e.stage
	}
	return rules.Never
}

// SeesAll implements rules.Policy.
func (e *Embedded) SeesAll() bool { return false }

// RelatesAll implements rules.Policy.
func (e *Embedded) RelatesAll() bool { return false }

// Prepare implements rules.Policy.
func (e *Embedded) Prepare() {
	if e.wanted.Load() {
		_, _ = e.compiled() // Check reports the error
	}
}

var derivedData = ast.DefaultRootRef.Append(ast.StringTerm("derived"))

// Check implements rules.Policy.
func (e *Embedded) Check(passes ...*rules.Pass) error {
	p, err := e.compiled()
	if err != nil {
		return err
	}
	pass := passes[0]
	s := newSession(pass)
	s.builtIn = true
	s.extra = &lazyData{ref: derivedData, value: func() (ast.Value, error) { return ast.InterfaceToValue(pass.PolicyData()) }}
	var entries []*entry
	for file := range e.filesFor(pass) {
		source, _ := file.parse() // it compiled
		entries = append(entries, source.entries...)
	}
	results, err := p.evaluate(pass.Context(), s, entries, s.termOf(pass.Entry, pass.Root))
	return s.report(results, err)
}
