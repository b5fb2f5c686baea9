package rego

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"
	opa "github.com/open-policy-agent/opa/v1/rego"
	"github.com/open-policy-agent/opa/v1/tester"

	"github.com/replicalint/replicalint/rules"
)

// The outcomes of a test.
const (
	Passed  = "passed"
	Failed  = "failed"
	Skipped = "skipped"
)

// TestResult is the outcome of one test_ rule.
type TestResult struct {
	Name, Place, Outcome string
	// Detail is the error, if any, and what the test printed.
	Detail string
}

// RunTests runs the test_ rules among a user's policies. With strict, a failing built-in fails its test.
func RunTests(engine *rules.Engine, sources Sources, timeout time.Duration, strict bool) ([]TestResult, error) {
	modules, err := sources.modules()
	if err != nil {
		return nil, err
	}
	data, err := sources.data()
	if err != nil {
		return nil, err
	}
	runner := tester.NewRunner().SetModules(modules).SetStore(newStore(data)).SetTimeout(timeout).
		SetCompiler(fullCompiler(true)).
		CapturePrintOutput(true).RaiseBuiltinErrors(strict).AddCustomBuiltins(testBuiltins(engine))
	stream, err := runner.RunTests(context.Background(), nil)
	if err != nil {
		return nil, describeErrors(err)
	}
	var outcomes []*tester.Result
	for outcome := range stream {
		outcomes = append(outcomes, outcome)
	}
	slices.SortFunc(outcomes, func(a, b *tester.Result) int { return a.Location.Compare(b.Location) })
	var results []TestResult
	for _, outcome := range outcomes {
		result := TestResult{Name: outcome.Package + "." + outcome.Name, Place: place(outcome.Location), Outcome: Failed}
		if outcome.Skip {
			result.Outcome = Skipped
		} else if outcome.Pass() {
			result.Outcome = Passed
		}
		if result.Detail = string(outcome.Output); outcome.Error != nil {
			result.Detail += outcome.Error.Error()
		}
		results = append(results, result)
	}
	if len(results) == 0 {
		return nil, fmt.Errorf("no test_ rule in %s", strings.Join(sources.Policies, ", "))
	}
	return results, nil
}

func testBuiltins(engine *rules.Engine) (all []*tester.Builtin) {
	for _, f := range functions {
		declaration := f.declaration()
		call := func(_ opa.BuiltinContext, operands []*ast.Term) (*ast.Term, error) {
			return f.call(&session{engine: engine}, operands)
		}
		all = append(all, &tester.Builtin{Decl: declaration, Func: opa.FunctionDyn(&opa.Function{Name: f.name, Decl: declaration.Decl}, call)})
	}
	return all
}
