package rego

import (
	"bytes"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/replicalint/replicalint/rules"
)

// policyFile is one file of the built-in policies. Package policies explains its kinds and words.
type policyFile struct {
	text         []byte
	kinds, words []string
	wanted       atomic.Bool
	parse        func() (*parsed, error)
}

type parsed struct {
	module  *ast.Module
	catalog *rules.Catalog
	entries []*entry
}

func newPolicyFile(system, name string, serial int, text []byte) *policyFile {
	header := func(key string) []string {
		_, rest, _ := bytes.Cut(text, []byte("# "+key+": "))
		line, _, _ := bytes.Cut(rest, []byte("\n"))
		return strings.Fields(string(line))
	}
	file := &policyFile{text: text, kinds: header("kinds"), words: header("words")}
	file.parse = sync.OnceValues(func() (source *parsed, err error) {
		source = &parsed{catalog: &rules.Catalog{Name: system, Title: system}}
		if source.module, err = parseModule(name, text, ast.RegoV1); err == nil {
			source.entries, err = findEntries(source.module, serial, source.catalog)
		}
		return source, err
	})
	return file
}

func (f *policyFile) isShared() bool { return len(f.kinds) == 0 }

// Compiling is a good part of a small run. OPA's checks are left to CI, and the built-in policies use nothing
// that its other stages rewrite. Of those that remain, the costly ones look at one file at a time, on all cores.
var (
	rewritingStages = []ast.StageID{
		ast.StageResolveRefs, ast.StageInitLocalVarGen, ast.StageRemoveImports, ast.StageRewriteLocalVars, ast.StageRewriteExprTerms,
		ast.StageRewriteComprehensionTerms, ast.StageRewriteRefsInHead, ast.StageRewriteEquals, ast.StageRewriteDynamicTerms,
	}
	linkingStages = []ast.StageID{ast.StageSetModuleTree, ast.StageSetRuleTree, ast.StageBuildRuleIndices}
)

func compilerFor(stages []ast.StageID) *ast.Compiler {
	others := slices.DeleteFunc(ast.AllStages(), func(stage ast.StageID) bool { return slices.Contains(stages, stage) })
	return ast.NewCompiler().WithCapabilities(&ast.Capabilities{Features: Capabilities().Features}).WithSkipStages(others...)
}

// rewrite returns the file's module, ready for the linking stages. It may use the rules of the shared files.
func (f *policyFile) rewrite(shared []*policyFile) (*ast.Module, error) {
	source, err := f.parse()
	if err != nil {
		return nil, err
	}
	module := &ast.Module{Package: source.module.Package, Imports: slices.Clip(source.module.Imports), Rules: source.module.Rules}
	for _, file := range shared {
		other, err := file.parse()
		if err != nil {
			return nil, err
		}
		// An import stands in for each rule that the compiler does not get to see.
		for _, rule := range other.module.Rules {
			if file != f && bytes.Contains(f.text, []byte(rule.Head.Name)) {
				module.Imports = append(module.Imports, &ast.Import{Path: ast.NewTerm(rule.Ref())})
			}
		}
	}
	compiler := compilerFor(rewritingStages)
	err = compile(compiler, map[string]*ast.Module{"": module})
	return compiler.Modules[""], err
}
