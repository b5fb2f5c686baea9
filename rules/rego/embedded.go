package rego

import (
	"cmp"
	"context"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
)

// Settings are what a user's configuration gives the built-in policies, as data.settings.
type Settings struct {
	// CapacityProviders says of machine templates, by "group/Kind", whether their controller publishes capacity.
	CapacityProviders map[string]bool `json:"capacityProviders"`
}

// Embedded is one system's built-in policies. Of its files, only those that some object needs are parsed and compiled.
type Embedded struct {
	system string
	files  []*policyFile
	// byKind lists the files that look at a kind. An empty Kind stands for the whole group.
	byKind map[manifest.GroupKind][]*policyFile
	data   func() (ast.Value, error)
	strict bool
	// needs holds the files that an object needs from Stage until Check, by when its text may have been let go.
	needs sync.Map

	// program holds every file that was wanted when it was compiled. A file that is wanted later makes it stale.
	mutex   sync.Mutex
	program *program
	stale   atomic.Bool
}

// NewEmbedded returns a policy for each folder. With strict, a failing built-in is an error, as tests want.
func NewEmbedded(files fs.FS, settings Settings, strict bool) (policies []rules.Policy, err error) {
	names, err := fs.Glob(files, "*/*.rego")
	var e *Embedded
	for _, name := range slices.DeleteFunc(names, isTest) {
		if system := path.Dir(name); e == nil || e.system != system {
			e = &Embedded{system: system, strict: strict, byKind: map[manifest.GroupKind][]*policyFile{}}
			e.data = func() (ast.Value, error) { return embeddedData(files, system, settings) }
			policies = append(policies, e)
		}
		text, err := fs.ReadFile(files, name)
		if err != nil {
			return nil, err
		}
		e.add(newPolicyFile(e.system, name, len(e.files), text))
	}
	return policies, err
}

func (e *Embedded) add(file *policyFile) {
	for _, name := range file.kinds {
		group, kind, _ := strings.Cut(name, "/")
		key := manifest.GroupKind{Group: group, Kind: kind}
		e.byKind[key] = append(e.byKind[key], file)
	}
	e.files = append(e.files, file)
}

// embeddedData gives a system its own data.yaml and the user's settings.
func embeddedData(files fs.FS, system string, settings Settings) (ast.Value, error) {
	given, err := ast.InterfaceToValue(settings)
	if err != nil {
		return nil, err
	}
	data := ast.NewObject(ast.Item(ast.StringTerm("settings"), ast.NewTerm(given)))
	if text, err := fs.ReadFile(files, system+"/data.yaml"); err == nil {
		return mergeData(data, nil, text)
	}
	return data, nil
}

// Catalogs implements rules.Policy.
func (e *Embedded) Catalogs() ([]*rules.Catalog, error) {
	return parallel.Map(context.TODO(), e.files, func(file *policyFile) (*rules.Catalog, error) {
		source, err := file.parse()
		return source.catalog, err
	})
}

func (e *Embedded) filesFor(object *manifest.Object) (needed []*policyFile) {
	kind := object.GroupKind()
	for _, key := range []manifest.GroupKind{kind, {Group: kind.Group}} {
		for _, file := range e.byKind[key] {
			if len(file.words) == 0 || slices.ContainsFunc(file.words, object.Mentions) {
				needed = append(needed, file)
			}
		}
	}
	return needed
}

// Stage implements rules.Policy.
func (e *Embedded) Stage(pass *rules.Pass) rules.Stage {
	needed := e.filesFor(pass.Object)
	if len(needed) == 0 {
		return rules.Never
	}
	e.needs.Store(pass.Object, needed)
	for _, file := range needed {
		if !file.wanted.Swap(true) {
			e.stale.Store(true)
		}
	}
	return rules.WithLookups
}

// SeesAll implements rules.Policy.
func (e *Embedded) SeesAll() bool { return false }

// Prepare implements rules.Policy.
func (e *Embedded) Prepare() { _, _ = e.compiled() }

func (e *Embedded) compiled() (*program, error) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if !e.stale.Load() {
		return e.program, nil
	}
	p, err := e.compile()
	if err == nil {
		e.program = p
		e.stale.Store(false)
	}
	return p, err
}

func (e *Embedded) compile() (*program, error) {
	var shared, wanted []*policyFile
	for _, file := range e.files {
		if file.isShared() {
			shared = append(shared, file)
		} else if file.wanted.Load() {
			wanted = append(wanted, file)
		}
	}
	rewritten, err := parallel.Map(context.TODO(), slices.Concat(shared, wanted), func(file *policyFile) (*ast.Module, error) { return file.rewrite(shared) })
	data, dataErr := e.data()
	if err := cmp.Or(err, dataErr); err != nil {
		return nil, err
	}
	modules := map[string]*ast.Module{}
	for _, module := range rewritten {
		modules[module.Package.Location.File] = module
	}
	p := &program{compiler: compilerFor(linkingStages), strict: e.strict, builtIn: true}
	return p, p.load(modules, data)
}

// Check implements rules.Policy.
func (e *Embedded) Check(passes ...*rules.Pass) error {
	p, err := e.compiled()
	if err != nil {
		return err
	}
	pass := passes[0]
	stored, _ := e.needs.LoadAndDelete(pass.Object)
	needed, _ := stored.([]*policyFile)
	var entries []*entry
	for _, file := range needed {
		source, _ := file.parse() // it compiled
		entries = append(entries, source.entries...)
	}
	s := newSession(pass)
	return p.evaluate(s, entries, s.termOf(pass.Entry, pass.Root), nil)
}
