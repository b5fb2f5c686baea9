package rego

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader"
	"github.com/replicalint/replicalint/rules"
)

// Settings are what a user's configuration gives the built-in policies, as data.settings.
type Settings struct {
	// CapacityProviders says of machine templates, by "group/Kind", whether their controller publishes capacity.
	CapacityProviders map[string]bool `json:"capacityProviders"`
}

// Embedded is one system's built-in policies. They are parsed and compiled when its first object appears.
type Embedded struct {
	// kinds maps each kind to words, one of which an object must hold. An empty Kind means the whole group.
	kinds   map[loader.GroupKind][]string
	parse   func() (*parsed, error)
	compile func() (*program, error)
}

type parsed struct {
	modules map[string]*ast.Module
	catalog *rules.Catalog
	entries []*entry
}

// NewEmbedded returns a policy for each folder. With strict, a failing built-in is an error, as tests want.
func NewEmbedded(files fs.FS, settings Settings, strict bool) ([]rules.Policy, error) {
	lists, err := fs.Glob(files, "*/kinds.txt")
	var policies []rules.Policy
	for _, list := range lists {
		text, err := fs.ReadFile(files, list)
		if err != nil {
			return nil, err
		}
		e := &Embedded{kinds: readKinds(string(text))}
		e.parse = sync.OnceValues(func() (*parsed, error) { return parseEmbedded(files, path.Dir(list)) })
		e.compile = sync.OnceValues(func() (*program, error) {
			source, err := e.parse()
			if err != nil {
				return nil, err
			}
			data, err := embeddedData(files, path.Dir(list), settings)
			if err != nil {
				return nil, err
			}
			p := &program{entries: source.entries, strict: strict, offersFixes: true}
			return p, p.compile(source.modules, data)
		})
		policies = append(policies, e)
	}
	return policies, err
}

func readKinds(list string) map[loader.GroupKind][]string {
	kinds := map[loader.GroupKind][]string{}
	for line := range strings.Lines(list) {
		if words := strings.Fields(line); len(words) > 0 {
			group, kind, _ := strings.Cut(words[0], "/")
			kinds[loader.GroupKind{Group: group, Kind: kind}] = words[1:]
		}
	}
	return kinds
}

func parseEmbedded(files fs.FS, system string) (*parsed, error) {
	names, err := fs.Glob(files, system+"/*.rego")
	if err != nil {
		return nil, err
	}
	names = slices.DeleteFunc(names, isTest)
	modules, errs := make([]*ast.Module, len(names)), make([]error, len(names))
	parallel.For(len(names), func(i int) {
		var text []byte
		if text, errs[i] = fs.ReadFile(files, names[i]); errs[i] == nil {
			modules[i], errs[i] = parseModule(names[i], text, ast.RegoV1)
		}
	})
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	source := &parsed{modules: map[string]*ast.Module{}, catalog: &rules.Catalog{Name: system, Title: system}}
	for i, name := range names {
		source.modules[name] = modules[i]
	}
	source.entries, err = findEntries(source.modules, func(string) bool { return true }, source.catalog)
	return source, err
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
	source, err := e.parse()
	if err != nil {
		return nil, err
	}
	return []*rules.Catalog{source.catalog}, nil
}

func (e *Embedded) words(kind loader.GroupKind) ([]string, bool) {
	if words, ok := e.kinds[kind]; ok {
		return words, true
	}
	words, ok := e.kinds[loader.GroupKind{Group: kind.Group}]
	return words, ok
}

// Stage implements rules.Policy.
func (e *Embedded) Stage(kind loader.GroupKind) rules.Stage {
	if _, ok := e.words(kind); ok {
		return rules.AmongOthers
	}
	return rules.Never
}

// Check implements rules.Policy.
func (e *Embedded) Check(passes ...*rules.Pass) error {
	pass := passes[0]
	if words, _ := e.words(pass.GroupKind()); len(words) > 0 && !slices.ContainsFunc(words, pass.Mentions) {
		return nil
	}
	p, err := e.compile()
	if err != nil {
		return err
	}
	s := newSession(pass)
	return p.evaluate(s, s.termOf(pass.Entry, pass.Root), nil)
}
