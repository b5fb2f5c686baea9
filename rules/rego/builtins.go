package rego

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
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
	{"replicalint.workloads", types.Args(types.A), types.NewArray(nil, types.A), workloads},
	{"replicalint.related", types.Args(types.A), types.A, related},
	{"replicalint.lookup", types.Args(types.S, types.S, types.S, types.S), types.A, lookup},
	{"replicalint.scaled", types.Args(types.A, types.N, types.S), types.N, scaled},
	{"replicalint.quantity", types.Args(types.A), types.N, quantity},
	{"replicalint.known", types.Args(types.A), types.B, known},
	{"replicalint.whole", types.Args(types.A), types.B, whole},
	{"parse_config", types.Args(types.S, types.S), types.A, parseConfig},
}

// needOthers are the built-ins that answer only once every object has been read.
var needOthers = []string{"replicalint.workloads", "replicalint.related", "replicalint.lookup"}

var builtins = sync.OnceValue(func() map[string]*topdown.Builtin {
	all := map[string]*topdown.Builtin{}
	for _, f := range functions {
		all[f.name] = &topdown.Builtin{Decl: f.declaration(), Func: func(call topdown.BuiltinContext, operands []*ast.Term, yield func(*ast.Term) error) error {
			s, _ := call.Context.Value(sessionKey{}).(*session)
			result, err := f.call(s, operands)
			if _, halts := errors.AsType[topdown.Halt](err); halts {
				return err
			}
			if err != nil {
				return &topdown.Error{Code: topdown.BuiltinErr, Message: f.name + ": " + err.Error(), Location: call.Location}
			}
			if result == nil {
				return nil
			}
			return yield(result)
		}}
	}
	return all
})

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
			terms[i] = s.lookedUp(entry)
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
		return ast.InternedTerm(!entry.Fragment), nil
	}
	pass, err := s.passFor(operands[0])
	if err != nil {
		return nil, err
	}
	return ast.InternedTerm(!pass.Fragment), nil
}

// parseConfig is conftest's built-in, for the formats that manifests come in.
func parseConfig(_ *session, operands []*ast.Term) (*ast.Term, error) {
	if parser := textOf(operands[0]); parser != "yaml" && parser != "json" {
		return nil, topdown.Halt{Err: fmt.Errorf("the parser %q is not available, only yaml and json", parser)}
	}
	documents, err := manifest.ParseAll([]byte(textOf(operands[1])))
	terms := make([]*ast.Term, len(documents))
	for i, document := range documents {
		terms[i] = toTerm(document)
	}
	if len(terms) == 1 {
		return terms[0], err
	}
	return ast.ArrayTerm(terms...), err
}
