// Package rego runs Rego, the built-in policies and users' own, as rules of the engine.
package rego

import (
	"context"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/metrics"
	"github.com/open-policy-agent/opa/v1/resolver"
	"github.com/open-policy-agent/opa/v1/storage"
	"github.com/open-policy-agent/opa/v1/storage/inmem"
	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/replicalint/replicalint/rules"
)

// program is compiled Rego. One query evaluates all the rules that an input needs.
type program struct {
	compiler *ast.Compiler
	store    storage.Store
	// transaction is a read that stays open: the data never changes.
	transaction storage.Transaction
	entries     []*entry
	// exceptions are the sets of muted rule suffixes, by package.
	exceptions map[string]*collector

	timeout time.Duration
	// strict makes a failing built-in an error, where it would leave a rule undefined.
	strict bool
	prints io.Writer
	// builtIn marks our own policies, which may offer fixes.
	builtIn bool
}

func compile(compiler *ast.Compiler, modules map[string]*ast.Module) error {
	if compiler.Compile(modules); compiler.Failed() {
		return describeErrors(compiler.Errors)
	}
	return nil
}

func (p *program) load(modules map[string]*ast.Module, data ast.Value) (err error) {
	if err := compile(p.compiler, modules); err != nil {
		return err
	}
	p.exceptions = map[string]*collector{}
	for _, entry := range p.entries {
		ref := entry.ref[:len(entry.ref)-1].Copy().Append(ast.StringTerm("exception"))
		if p.exceptions[entry.namespace] == nil && len(p.compiler.GetRules(ref)) > 0 {
			p.exceptions[entry.namespace] = newCollector(ref)
		}
	}
	p.store = newStore(data)
	p.transaction, err = p.store.NewTransaction(context.Background())
	return err
}

// collector is one expression of the query. It binds a variable to a list of a rule's value, which is
// empty if the rule is undefined. It is simple enough to need no compiling, so any set of them is a query.
type collector struct {
	variable   ast.Var
	expression *ast.Expr
}

func newCollector(rule ast.Ref) *collector {
	variable, value := ast.Var(rule.String()), ast.VarTerm("value")
	values := ast.ArrayComprehensionTerm(value, ast.NewBody(ast.Equality.Expr(value, ast.NewTerm(rule))))
	return &collector{variable, ast.Equality.Expr(ast.NewTerm(variable), values)}
}

func newStore(data ast.Value) storage.Store {
	object, _ := data.(ast.Object)
	return inmem.NewFromASTObject(object)
}

var conftestData = ast.DefaultRootRef.Append(ast.StringTerm("conftest"))

// fileResolver gives data.conftest a value for one evaluation, without a write to the shared store.
type fileResolver struct{ name, folder string }

func (r fileResolver) Eval(context.Context, resolver.Input) (resolver.Result, error) {
	file := ast.ObjectTerm(ast.Item(ast.StringTerm("name"), ast.StringTerm(r.name)), ast.Item(ast.StringTerm("dir"), ast.StringTerm(r.folder)))
	return resolver.Result{Value: ast.NewObject(ast.Item(ast.StringTerm("file"), file))}, nil
}

// evaluate runs some of the rules on one input and reports what they yield.
func (p *program) evaluate(s *session, entries []*entry, input *ast.Term, file *fileResolver) error {
	body := make(ast.Body, 0, len(entries)+len(p.exceptions))
	for _, entry := range entries {
		body = append(body, entry.expression)
	}
	for _, exception := range p.exceptions {
		body = append(body, exception.expression)
	}
	cancel := topdown.NewCancel()
	query := topdown.NewQuery(body).WithCompiler(p.compiler).WithStore(p.store).WithTransaction(p.transaction).
		WithInput(input).WithBuiltins(builtins()).WithStrictBuiltinErrors(p.strict).WithCancel(cancel).WithMetrics(metrics.NoOp())
	if file != nil {
		query = query.WithResolver(conftestData, file)
	}
	if p.prints != nil {
		query = query.WithPrintHook(topdown.NewPrintHook(p.prints))
	}
	if p.timeout > 0 {
		defer time.AfterFunc(p.timeout, cancel.Cancel).Stop()
	}
	err := query.Iter(context.WithValue(context.Background(), sessionKey{}, s), func(result topdown.QueryResult) error { return p.report(s, entries, result) })
	if topdown.IsCancel(err) {
		err = fmt.Errorf("the policies did not finish in %s", p.timeout)
	}
	if err != nil {
		return fmt.Errorf("%s: %s: %w", s.pass.File().Name, s.pass.Label(), err)
	}
	return nil
}

// stage says when the program must run: it can run while objects are read unless it looks at others.
func (p *program) stage() rules.Stage {
	for _, builtin := range p.compiler.Required.Builtins {
		if slices.Contains(needOthers, builtin.Name) {
			return rules.WithLookups
		}
	}
	return rules.PerObject
}
