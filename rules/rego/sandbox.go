package rego

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
)

// refused are the built-ins that could reach the network or the files of the machine, and why.
var refused = map[string]string{
	"http.send":                   "it opens network connections",
	"net.lookup_ip_addr":          "it queries DNS",
	"json.match_schema":           "a schema can refer to URLs and files",
	"json.verify_schema":          "a schema can refer to URLs and files",
	"parse_config_file":           "it reads files; pass them with --data",
	"parse_combined_config_files": "it reads files; pass them with --data",
}

// Capabilities lists the built-ins that policies may use: OPA's, less those refused, and ours.
var Capabilities = sync.OnceValue(func() *ast.Capabilities {
	capabilities := ast.CapabilitiesForThisVersion()
	capabilities.Builtins = slices.DeleteFunc(capabilities.Builtins, func(builtin *ast.Builtin) bool { return refused[builtin.Name] != "" })
	for _, f := range functions {
		capabilities.Builtins = append(capabilities.Builtins, f.declaration())
	}
	slices.SortFunc(capabilities.Builtins, func(a, b *ast.Builtin) int { return strings.Compare(a.Name, b.Name) })
	capabilities.AllowNet = []string{}
	return capabilities
})

// newCompiler knows only the built-ins that policies may use.
func newCompiler(prints bool) *ast.Compiler {
	return ast.NewCompiler().WithCapabilities(Capabilities()).WithEnablePrintStatements(prints)
}

// checkSandbox names a refused built-in wherever a module mentions it, as a call or as a mock.
// The capabilities refuse them too, but only as undefined functions.
func checkSandbox(module *ast.Module) (err error) {
	ast.WalkTerms(module, func(term *ast.Term) bool {
		ref, isRef := term.Value.(ast.Ref)
		if isRef && err == nil && refused[ref.String()] != "" {
			err = fmt.Errorf("%s: the built-in %s is not allowed: %s", place(cmp.Or(term.Location, module.Package.Location)), ref, refused[ref.String()])
		}
		return err != nil
	})
	return err
}

// describeErrors writes each of OPA's errors as file:line: message. It leaves out the source text that OPA adds.
func describeErrors(err error) error {
	all, ok := errors.AsType[ast.Errors](err)
	if !ok {
		return err
	}
	described := make([]error, len(all))
	for i, one := range all {
		described[i] = errors.New(one.Message)
		if one.Location != nil {
			described[i] = fmt.Errorf("%s: %s", place(one.Location), one.Message)
		}
	}
	return errors.Join(described...)
}
