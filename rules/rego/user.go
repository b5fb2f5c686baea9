package rego

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
)

// Options say how to run a user's policies.
type Options struct {
	Sources
	// Namespaces are the packages to run, as globs; none means main.
	Namespaces    []string
	AllNamespaces bool
	// Combine gives the policies all objects as one input.
	Combine bool
	// Timeout limits each evaluation.
	Timeout time.Duration
	// Prints receives what the policies print. It is written to from several goroutines.
	Prints io.Writer
}

// User is a user's own policies, run by conftest's conventions.
type User struct {
	program *program
	catalog *rules.Catalog
	stage   rules.Stage
	// readsFile is true if the policies may read data.conftest.
	readsFile bool
	// failed stops further evaluations, so that a policy that overruns does so once and not for each object.
	failed atomic.Bool
}

// NewUser compiles a user's policies. Whatever would let them pass without running is an error.
func NewUser(options Options) (*User, error) {
	modules, err := options.modules()
	if err != nil {
		return nil, err
	}
	data, err := options.data()
	if err != nil {
		return nil, err
	}
	u := &User{catalog: &rules.Catalog{Name: rules.UserSystem, Title: "Your policies"}, program: &program{timeout: options.Timeout, prints: options.Prints}}
	if u.program.entries, err = options.entries(modules, u.catalog); err != nil {
		return nil, err
	}
	if err := options.checkCoverage(modules, u.program.entries); err != nil {
		return nil, err
	}
	for _, module := range modules {
		ast.WalkRefs(module, func(ref ast.Ref) bool {
			u.readsFile = u.readsFile || ref.HasPrefix(conftestData) || conftestData.HasPrefix(ref.GroundPrefix())
			return u.readsFile
		})
		u.readsFile = u.readsFile || slices.ContainsFunc(module.Imports, func(i *ast.Import) bool { return strings.HasPrefix(i.Path.String(), "data.conftest") })
	}
	u.program.compiler = fullCompiler(options.Prints != nil)
	if err := u.program.load(modules, data); err != nil {
		return nil, err
	}
	if u.stage = u.program.stage(); options.Combine {
		u.stage = rules.Combined
	}
	return u, nil
}

func (o Options) patterns() []string {
	switch {
	case o.AllNamespaces:
		return []string{"*"}
	case len(o.Namespaces) == 0:
		return []string{"main"}
	}
	return o.Namespaces
}

func matches(pattern, namespace string) bool {
	matched, _ := path.Match(pattern, namespace) // a bad pattern matches nothing, and is reported as that
	return matched
}

func (o Options) selects(namespace string) bool {
	return slices.ContainsFunc(o.patterns(), func(pattern string) bool { return matches(pattern, namespace) })
}

func (o Options) entries(modules map[string]*ast.Module, catalog *rules.Catalog) (all []*entry, err error) {
	for serial, file := range slices.Sorted(maps.Keys(modules)) {
		if !o.selects(namespaceOf(modules[file])) {
			continue
		}
		entries, err := findEntries(modules[file], serial, catalog)
		if err != nil {
			return nil, err
		}
		// A rule that is an array has one value, however many definitions.
		for _, found := range entries {
			if !slices.ContainsFunc(all, func(other *entry) bool { return other.ref.Equal(found.ref) }) {
				all = append(all, found)
			}
		}
	}
	return all, nil
}

func (o Options) checkCoverage(modules map[string]*ast.Module, entries []*entry) error {
	var namespaces []string
	for _, module := range modules {
		namespaces = append(namespaces, namespaceOf(module))
	}
	slices.Sort(namespaces)
	first := modules[slices.Min(slices.Collect(maps.Keys(modules)))].Package.Location
	for _, pattern := range o.patterns() {
		if !slices.ContainsFunc(entries, func(e *entry) bool { return matches(pattern, e.namespace) }) {
			return fmt.Errorf("%s: no deny, violation or warn rule in a package that matches %q; the packages are %s (see --namespace)",
				place(first), pattern, strings.Join(slices.Compact(namespaces), ", "))
		}
	}
	return nil
}

// Catalogs implements rules.Policy.
func (u *User) Catalogs() ([]*rules.Catalog, error) { return []*rules.Catalog{u.catalog}, nil }

// Stage implements rules.Policy.
func (u *User) Stage(*rules.Pass) rules.Stage { return u.stage }

// SeesAll implements rules.Policy.
func (u *User) SeesAll() bool { return true }

// Prepare implements rules.Policy. A user's policies are compiled first of all, so that a fault in them is reported at once.
func (u *User) Prepare() {}

// Check implements rules.Policy.
func (u *User) Check(passes ...*rules.Pass) error {
	if u.failed.Load() {
		return nil
	}
	pass := passes[0]
	s := newSession(pass)
	var input *ast.Term
	var file *fileResolver
	if s.combined = u.stage == rules.Combined; s.combined {
		input, file = combine(s, passes), &fileResolver{name: "Combined", folder: manifest.Resolve(".")}
	} else {
		input = s.termOf(pass.Entry, pass.Root)
		if u.readsFile {
			source := pass.Locate("").File
			file = &fileResolver{name: path.Base(source.Name), folder: filepath.Dir(cmp.Or(source.Path, manifest.Resolve("-")))}
		}
	}
	err := u.program.evaluate(s, u.program.entries, input, file)
	if err != nil {
		u.failed.Store(true)
	}
	return err
}

func combine(s *session, passes []*rules.Pass) *ast.Term {
	items := make([]*ast.Term, len(passes))
	for i, pass := range passes {
		name := pass.File().Name
		if scope := pass.Outermost().Scope; scope != nil && scope.Kind != manifest.StreamScope {
			name = pass.Locate("").File.Name
		}
		items[i] = ast.ObjectTerm(ast.Item(ast.InternedTerm("path"), ast.StringTerm(name)), ast.Item(ast.InternedTerm("contents"), s.termOf(pass.Entry, pass.Root)))
	}
	slices.SortStableFunc(items, func(a, b *ast.Term) int { return strings.Compare(textOf(get(a, "path")), textOf(get(b, "path"))) })
	return ast.ArrayTerm(items...)
}

// NamesRules reports whether any rule has an id of its own choosing, which could be a built-in rule's.
func (u *User) NamesRules() bool {
	return slices.ContainsFunc(u.catalog.Rules, func(rule *rules.Rule) bool { return !strings.Contains(rule.ID, ".") })
}
