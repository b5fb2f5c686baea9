package rego

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"
	opa "github.com/open-policy-agent/opa/v1/rego"
	"github.com/open-policy-agent/opa/v1/storage/inmem"
	"github.com/open-policy-agent/opa/v1/tester"
	"github.com/open-policy-agent/opa/v1/topdown"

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
func RunTests(ctx context.Context, engine *rules.Engine, sources Sources, timeout time.Duration, strict bool) ([]TestResult, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	tracer := &testTracer{}
	// One at a time, so that a limit is laid to the test that passed it.
	runner := tester.NewRunner().SetParallel(1).SetCoverageQueryTracer(tracer).SetTimeout(timeout).SetCompiler(newCompiler(true)).
		CapturePrintOutput(true).RaiseBuiltinErrors(strict).AddCustomBuiltins(testBuiltins(engine))
	stream, err := withinLimits(ctx, loadingTime, func(context.Context) (chan *tester.Result, error) { return startTests(ctx, runner, sources) })
	if err != nil {
		return nil, sources.nameLimit(err)
	}
	outcomes, err := awaitTests(ctx, stream, timeout)
	if running := tracer.running.Load(); running != nil && isLimit(err) {
		return nil, fmt.Errorf("%s: the test %w", place(running), err)
	}
	if err != nil {
		return nil, err
	}
	if len(outcomes) == 0 {
		return nil, fmt.Errorf("no test_ rule in %s", strings.Join(sources.Policies, ", "))
	}
	slices.SortFunc(outcomes, func(a, b *tester.Result) int { return a.Location.Compare(b.Location) })
	results := make([]TestResult, len(outcomes))
	for i, outcome := range outcomes {
		results[i] = testResult(outcome)
	}
	return results, nil
}

func startTests(ctx context.Context, runner *tester.Runner, sources Sources) (chan *tester.Result, error) {
	modules, err := sources.modules(true)
	if err != nil {
		return nil, err
	}
	data, err := sources.data()
	if err != nil {
		return nil, err
	}
	stream, err := runner.SetModules(modules).SetStore(inmem.NewFromASTObject(data)).RunTests(ctx, nil)
	return stream, describeErrors(err)
}

// awaitTests lets OPA fail a slow test itself, and gives up on one that is still running after twice its time.
func awaitTests(ctx context.Context, stream chan *tester.Result, timeout time.Duration) (outcomes []*tester.Result, err error) {
	for {
		outcome, err := withinLimits(ctx, 2*timeout, func(context.Context) (*tester.Result, error) { return <-stream, nil })
		if outcome == nil {
			return outcomes, cmp.Or(err, context.Cause(ctx))
		}
		outcomes = append(outcomes, outcome)
	}
}

func testResult(outcome *tester.Result) TestResult {
	r := TestResult{Name: outcome.Package + "." + outcome.Name, Place: place(outcome.Location), Outcome: Failed, Detail: string(outcome.Output)}
	if outcome.Skip {
		r.Outcome = Skipped
	} else if outcome.Pass() {
		r.Outcome = Passed
	}
	if outcome.Error != nil {
		r.Detail += outcome.Error.Error()
	}
	return r
}

// testTracer notes which test is running.
type testTracer struct{ running atomic.Pointer[ast.Location] }

func (*testTracer) Enabled() bool               { return true }
func (*testTracer) Config() topdown.TraceConfig { return topdown.TraceConfig{} }

func (t *testTracer) TraceEvent(event topdown.Event) {
	if rule, ok := event.Node.(*ast.Rule); ok && strings.HasPrefix(baseName(rule), tester.TestPrefix) {
		t.running.Store(rule.Location)
	}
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
