// Package rego runs Rego, the built-in policies and users' own, as rules of the engine.
package rego

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/metrics"
	"github.com/open-policy-agent/opa/v1/resolver"
	"github.com/open-policy-agent/opa/v1/storage"
	"github.com/open-policy-agent/opa/v1/storage/inmem"
	"github.com/open-policy-agent/opa/v1/topdown"
	"github.com/open-policy-agent/opa/v1/topdown/print"
)

// program is compiled Rego. One query evaluates all the rules that an input needs.
type program struct {
	compiler *ast.Compiler
	store    storage.Store
	// transaction is a read that stays open: the data never changes.
	transaction storage.Transaction
	// exceptions are the sets of muted rule suffixes, by package.
	exceptions map[string]*collector

	// strict makes a failing built-in an error, where it would leave a rule undefined.
	strict bool
	prints io.Writer
}

func (p *program) load(modules map[string]*ast.Module, data ast.Object) (err error) {
	p.compiler.Compile(modules)
	if p.compiler.Failed() {
		return describeErrors(p.compiler.Errors)
	}
	p.store = inmem.NewFromASTObject(data)
	p.transaction, err = p.store.NewTransaction(context.Background()) // it is in memory, and never waits
	return err
}

// collector is one expression of the query. It binds a variable to a list of a rule's value, which is
// empty if the rule is undefined. It is simple enough to need no compiling, so any set of them is a query.
type collector struct {
	ref        ast.Ref
	variable   ast.Var
	expression *ast.Expr
	location   *ast.Location
	// announcement comes before the expression, and tells the session which rule is running.
	announcement *ast.Expr
}

func newCollector(rule ast.Ref, location *ast.Location) *collector {
	variable, value := ast.Var(rule.String()), ast.VarTerm("value")
	values := ast.ArrayComprehensionTerm(value, ast.NewBody(ast.Equality.Expr(value, ast.NewTerm(rule))))
	return &collector{
		ref: rule, variable: variable, location: location,
		expression:   ast.Equality.Expr(ast.NewTerm(variable), values),
		announcement: announce.declaration().Expr().SetLocation(location),
	}
}

// lazyData gives a part of data a value for one evaluation, without a write to the shared store.
type lazyData struct {
	ref   ast.Ref
	value func() (ast.Value, error)
}

func (d *lazyData) Eval(context.Context, resolver.Input) (resolver.Result, error) {
	value, err := d.value()
	return resolver.Result{Value: value}, err
}

// cancellation lets OPA, which polls for it, see the end of a context.
type cancellation struct{ ctx context.Context }

func (cancellation) Cancel()           {}
func (c cancellation) Cancelled() bool { return c.ctx.Err() != nil }

// printer writes what a policy prints.
type printer struct {
	to      io.Writer
	secrets *secrets
}

func (p printer) Print(_ print.Context, text string) error {
	_, err := fmt.Fprintln(p.to, p.secrets.hide(text))
	return err
}

func (p *program) query(s *session, entries []*entry) *topdown.Query {
	var body ast.Body
	add := func(c *collector) {
		if !s.builtIn {
			body = append(body, c.announcement)
		}
		body = append(body, c.expression)
	}
	for _, entry := range entries {
		add(entry.collector)
	}
	for _, exception := range p.exceptions {
		add(exception)
	}
	query := topdown.NewQuery(body).WithCompiler(p.compiler).WithStore(p.store).WithTransaction(p.transaction).
		WithBuiltins(builtins()).WithStrictBuiltinErrors(p.strict).WithMetrics(metrics.NoOp())
	if s.extra != nil {
		query = query.WithResolver(s.extra.ref, s.extra)
	}
	if p.prints != nil {
		query = query.WithPrintHook(printer{to: p.prints, secrets: &s.secrets})
	}
	return query
}

// evaluate runs some of the rules on one input and returns what they yield.
func (p *program) evaluate(ctx context.Context, s *session, entries []*entry, input *ast.Term) (results []result, err error) {
	if len(entries) == 0 {
		return nil, nil
	}
	query := p.query(s, entries).WithInput(input).WithCancel(cancellation{ctx: ctx})
	err = query.Iter(context.WithValue(ctx, sessionKey{}, s), func(bindings topdown.QueryResult) (err error) {
		results, err = p.resultsOf(entries, bindings)
		return err
	})
	switch {
	case ctx.Err() != nil:
		return nil, context.Cause(ctx)
	case err == nil || errors.Is(err, errMemory):
		return results, err
	}
	return nil, errors.New(s.secrets.hide(err.Error()))
}
