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

// program is compiled Rego with one query that evaluates all its rules.
type program struct {
	compiler *ast.Compiler
	query    ast.Body
	queries  ast.QueryCompiler
	store    storage.Store
	// transaction is a read that stays open: the data never changes.
	transaction storage.Transaction
	entries     []*entry
	exceptions  []exception

	timeout time.Duration
	// strict makes a failing built-in an error, where it would leave a rule undefined.
	strict bool
	prints io.Writer
	// offersFixes is true only of the built-in policies.
	offersFixes bool
}

// exception is a package's set of muted rule suffixes.
type exception struct {
	namespace string
	variable  ast.Var
}

func (p *program) compile(modules map[string]*ast.Module, data ast.Value) error {
	p.compiler = ast.NewCompiler().WithCapabilities(Capabilities()).WithEnablePrintStatements(p.prints != nil)
	if p.compiler.Compile(modules); p.compiler.Failed() {
		return describeErrors(p.compiler.Errors)
	}
	// Each rule goes through a comprehension, so that one that is undefined does not hide the others.
	var body ast.Body
	collect := func(into ast.Var, rule ast.Ref) {
		value := ast.VarTerm("value")
		body.Append(ast.Equality.Expr(ast.NewTerm(into), ast.ArrayComprehensionTerm(value, ast.NewBody(ast.Equality.Expr(value, ast.NewTerm(rule))))))
	}
	for i, entry := range p.entries {
		entry.variable = ast.Var(fmt.Sprintf("rule%d", i))
		collect(entry.variable, entry.ref)
		exceptions := entry.ref[:len(entry.ref)-1].Copy().Append(ast.StringTerm("exception"))
		known := slices.ContainsFunc(p.exceptions, func(e exception) bool { return e.namespace == entry.namespace })
		if !known && len(p.compiler.GetRules(exceptions)) > 0 {
			p.exceptions = append(p.exceptions, exception{entry.namespace, ast.Var(fmt.Sprintf("exception%d", i))})
			collect(p.exceptions[len(p.exceptions)-1].variable, exceptions)
		}
	}
	var err error
	p.queries = p.compiler.QueryCompiler()
	if p.query, err = p.queries.Compile(body); err != nil {
		return err
	}
	p.store = newStore(data)
	p.transaction, err = p.store.NewTransaction(context.Background())
	return err
}

func newStore(data ast.Value) storage.Store {
	object, _ := data.(ast.Object)
	return inmem.NewFromASTObject(object)
}

var conftestData = ast.MustParseRef("data.conftest")

// fileResolver gives data.conftest a value for one evaluation, without a write to the shared store.
type fileResolver struct{ name, folder string }

func (r fileResolver) Eval(context.Context, resolver.Input) (resolver.Result, error) {
	file := ast.ObjectTerm(ast.Item(ast.StringTerm("name"), ast.StringTerm(r.name)), ast.Item(ast.StringTerm("dir"), ast.StringTerm(r.folder)))
	return resolver.Result{Value: ast.NewObject(ast.Item(ast.StringTerm("file"), file))}, nil
}

// evaluate runs every rule on one input and reports what they yield.
func (p *program) evaluate(s *session, input *ast.Term, file *fileResolver) error {
	cancel := topdown.NewCancel()
	query := topdown.NewQuery(p.query).WithQueryCompiler(p.queries).WithCompiler(p.compiler).WithStore(p.store).WithTransaction(p.transaction).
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
	err := query.Iter(context.WithValue(context.Background(), sessionKey{}, s), func(result topdown.QueryResult) error { return p.report(s, result) })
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
			return rules.AmongOthers
		}
	}
	return rules.Alone
}
