package rego

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"
	"github.com/open-policy-agent/opa/v1/types"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// function is one of our built-ins. A nil result is undefined.
type function struct {
	name      string
	arguments []types.Type
	result    types.Type
	call      func(s *session, operands []*ast.Term) (*ast.Term, error)
}

var functions = []function{
	{name: "replicalint.workloads", arguments: types.Args(types.A), result: types.NewArray(nil, types.A), call: workloads},
	{name: "replicalint.related", arguments: types.Args(types.A), result: types.A, call: related},
	{name: "replicalint.lookup", arguments: types.Args(types.S, types.S, types.S, types.S), result: types.A, call: lookup},
	{name: "replicalint.before", arguments: types.Args(types.A), result: types.A, call: before},
	{name: "replicalint.scaled", arguments: types.Args(types.A, types.N, types.S), result: types.N, call: scaled},
	{name: "replicalint.quantity", arguments: types.Args(types.A), result: types.N, call: quantity},
	{name: "replicalint.known", arguments: types.Args(types.A), result: types.B, call: known},
	{name: "replicalint.whole", arguments: types.Args(types.A), result: types.B, call: whole},
	{name: "parse_config", arguments: types.Args(types.S, types.S), result: types.A, call: parseConfig},
}

var (
	// returnOthers are the built-ins that hand out other objects.
	returnOthers = []string{"replicalint.related", "replicalint.lookup", "replicalint.before"}
	// needOthers are those that answer only once every object has been read.
	needOthers = append([]string{"replicalint.workloads"}, returnOthers...)
)

// announce stands in a query before each rule. Policies cannot call it, since it is not among the capabilities.
var announce = function{name: "announce"}

var builtins = sync.OnceValue(func() map[string]*topdown.Builtin {
	all := map[string]*topdown.Builtin{announce.name: {Decl: announce.declaration(), Func: noteRunning}}
	for _, f := range functions {
		all[f.name] = &topdown.Builtin{Decl: f.declaration(), Func: f.run}
	}
	return all
})

func sessionOf(call topdown.BuiltinContext) *session {
	s, _ := call.Context.Value(sessionKey{}).(*session)
	return s
}

func noteRunning(call topdown.BuiltinContext, _ []*ast.Term, yield func(*ast.Term) error) error {
	sessionOf(call).running.Store(call.Location)
	return yield(nil)
}

func (f function) run(call topdown.BuiltinContext, operands []*ast.Term, yield func(*ast.Term) error) error {
	value, err := f.call(sessionOf(call), operands)
	if err == nil && value != nil {
		return yield(value)
	}
	if err == nil {
		return nil
	}
	described := &topdown.Error{Code: topdown.BuiltinErr, Message: f.name + ": " + err.Error(), Location: call.Location}
	if _, halts := errors.AsType[topdown.Halt](err); halts {
		return topdown.Halt{Err: described}
	}
	return described
}

func (f function) declaration() *ast.Builtin {
	return &ast.Builtin{Name: f.name, Decl: types.NewFunction(f.arguments, f.result)}
}

func workloads(s *session, operands []*ast.Term) (*ast.Term, error) {
	pass, err := s.passFor(operands[0])
	if err != nil {
		return nil, err
	}
	text, err := json.Marshal(append([]rules.Counts{}, pass.Counts()...))
	if err != nil {
		return nil, err
	}
	value, err := ast.ValueFromReader(bytes.NewReader(text))
	return ast.NewTerm(value), err
}

func related(s *session, operands []*ast.Term) (*ast.Term, error) {
	pass, err := s.passFor(operands[0])
	if err != nil {
		return nil, err
	}
	list := func(entries []*rules.Entry) *ast.Term {
		terms := make([]*ast.Term, len(entries))
		for i, entry := range entries {
			terms[i] = s.lookedUpFrom(pass, entry)
		}
		return ast.ArrayTerm(terms...)
	}
	return ast.ObjectTerm(ast.Item(ast.StringTerm("autoscalers"), list(pass.Autoscalers())), ast.Item(ast.StringTerm("budgets"), list(pass.Budgets()))), nil
}

func lookup(s *session, operands []*ast.Term) (*ast.Term, error) {
	if s.pass == nil {
		return nil, nil // a test has no other objects, and mocks this
	}
	group, _, _ := strings.Cut(textOf(operands[0]), "/")
	if group == "v1" {
		group = ""
	}
	if entry := s.pass.Find(manifest.GroupKind{Group: group, Kind: textOf(operands[1])}, textOf(operands[2]), textOf(operands[3])); entry != nil {
		return s.lookedUp(entry), nil
	}
	return nil, nil
}

func before(s *session, operands []*ast.Term) (*ast.Term, error) {
	pass, err := s.passFor(operands[0])
	if err != nil {
		return nil, err
	}
	earlier := pass.Before()
	if earlier == nil {
		return nil, nil
	}
	s.inBase[earlier.Entry] = true
	return s.lookedUp(earlier.Entry), nil
}

func scaled(_ *session, operands []*ast.Term) (*ast.Term, error) {
	amount := model.ParsePercent(textOf(operands[0]))
	if n, ok := intOf(operands[0]); ok && n >= math.MinInt32 && n <= math.MaxInt32 {
		amount = model.Units(int32(n))
	}
	total, whole := intOf(operands[1])
	rounding := textOf(operands[2])
	if !whole || !slices.Contains([]string{"up", "down"}, rounding) {
		return nil, errors.New(`the total must be an integer, and the rounding "up" or "down"`)
	}
	if result := amount.Of(model.Exactly(total), rounding == "up"); result.Known {
		return ast.InternedTerm(result.N), nil
	}
	return nil, nil
}

func quantity(_ *session, operands []*ast.Term) (*ast.Term, error) {
	text := textOf(operands[0])
	if number, ok := operands[0].Value.(ast.Number); ok {
		text = number.String()
	}
	if amount := model.ParseQuantity(text); amount.Known() {
		return ast.NumberTerm(json.Number(amount.Format(""))), nil
	}
	return nil, nil
}

func known(_ *session, operands []*ast.Term) (*ast.Term, error) {
	return ast.InternedTerm(!manifest.IsPlaceholder(textOf(operands[0]))), nil
}

func whole(s *session, operands []*ast.Term) (*ast.Term, error) {
	if entry := s.entryOf(operands[0]); entry != nil {
		return ast.InternedTerm(!entry.Fragment && (s.builtIn || len(entry.UnknownPaths()) == 0)), nil
	}
	pass, err := s.passFor(operands[0])
	if err != nil {
		return nil, err
	}
	return ast.InternedTerm(!pass.Fragment), nil
}

// parseConfig is conftest's built-in, for the formats that manifests come in.
func parseConfig(_ *session, operands []*ast.Term) (*ast.Term, error) {
	format := textOf(operands[0])
	if format != yamlFormat && format != jsonFormat {
		return nil, topdown.Halt{Err: errors.New("only the parsers yaml and json are available")}
	}
	terms, err := parseDocuments(format, []byte(textOf(operands[1])))
	if len(terms) == 1 {
		return terms[0], err
	}
	return ast.ArrayTerm(terms...), err
}
