package rego

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/replicalint/replicalint/rules"
)

const exceptionName = "exception"

// User is a user's own policies, run by conftest's conventions.
type User struct {
	options Options
	program *program
	entries []*entry
	catalog *rules.Catalog
	stage   rules.Stage
	// readsFile is true if the policies may read data.conftest.
	readsFile bool
	// reads is worked out only if some field is unknown.
	reads func() map[*entry]reads
}

// NewUser compiles a user's policies. Whatever would let them pass without running is an error.
func NewUser(ctx context.Context, options Options) (*User, error) {
	u, err := withinLimits(ctx, loadingTime, func(context.Context) (*User, error) { return compileUser(options) })
	return u, options.nameLimit(err)
}

// nameLimit says of a limit that loading passed it.
func (s Sources) nameLimit(err error) error {
	if isLimit(err) {
		return fmt.Errorf("loading %s %w", strings.Join(slices.Concat(s.Policies, s.Data), ", "), err)
	}
	return err
}

func compileUser(options Options) (*User, error) {
	modules, err := options.modules(false)
	if err != nil {
		return nil, err
	}
	data, err := options.data()
	if err != nil {
		return nil, err
	}
	u := &User{
		options: options,
		catalog: &rules.Catalog{Name: rules.UserSystem, Title: "Your policies"},
		program: &program{compiler: newCompiler(options.Prints != nil), prints: options.Prints},
	}
	u.entries, err = options.entries(modules, u.catalog)
	if err != nil {
		return nil, err
	}
	if err := options.checkCoverage(modules, u.entries); err != nil {
		return nil, err
	}
	if err := u.program.load(modules, data); err != nil {
		return nil, err
	}
	u.program.exceptions = u.findExceptions()
	u.readsFile = mayRead(u.program.compiler, conftestData)
	u.stage = u.earliestStage()
	u.reads = sync.OnceValue(u.findReads)
	return u, nil
}

func (u *User) findExceptions() map[string]*collector {
	exceptions := map[string]*collector{}
	for _, entry := range u.entries {
		ref := entry.ref[:len(entry.ref)-1].Copy().Append(ast.StringTerm(exceptionName))
		if definitions := u.program.compiler.GetRules(ref); len(definitions) > 0 {
			exceptions[entry.namespace] = newCollector(ref, definitions[0].Location)
		}
	}
	return exceptions
}

func mayRead(compiler *ast.Compiler, document ast.Ref) (found bool) {
	for _, module := range compiler.Modules {
		ast.WalkRefs(module, func(ref ast.Ref) bool {
			found = found || ref.HasPrefix(document) || document.HasPrefix(ref.GroundPrefix())
			return found
		})
	}
	return found
}

// earliestStage lets the policies run while objects are read, unless they look at others.
func (u *User) earliestStage() rules.Stage {
	looksAround := func(builtin *ast.Builtin) bool { return slices.Contains(needOthers, builtin.Name) }
	switch {
	case u.options.Combine:
		return rules.Combined
	case slices.ContainsFunc(u.program.compiler.Required.Builtins, looksAround):
		return rules.WithLookups
	}
	return rules.PerObject
}

func (u *User) findReads() map[*entry]reads {
	all := map[*entry]reads{}
	for _, entry := range u.entries {
		roots := []ast.Ref{entry.ref}
		if exception := u.program.exceptions[entry.namespace]; exception != nil {
			roots = append(roots, exception.ref)
		}
		all[entry] = readsOf(u.program.compiler, roots...)
	}
	return all
}

// Catalogs implements rules.Policy.
func (u *User) Catalogs() ([]*rules.Catalog, error) { return []*rules.Catalog{u.catalog}, nil }

// Stage implements rules.Policy.
func (u *User) Stage(*rules.Pass) rules.Stage { return u.stage }

// SeesAll implements rules.Policy.
func (u *User) SeesAll() bool { return true }

// RelatesAll implements rules.Policy.
func (u *User) RelatesAll() bool { return u.stage != rules.PerObject }

// Prepare implements rules.Policy. A user's policies are compiled first of all, so that a fault in them is reported at once.
func (u *User) Prepare() {}

// NamesRules reports whether any rule has an id of its own choosing, which could be a built-in rule's.
func (u *User) NamesRules() bool {
	return slices.ContainsFunc(u.catalog.Rules, func(rule *rules.Rule) bool { return !strings.Contains(rule.ID, ".") })
}
