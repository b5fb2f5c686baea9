// Package cli is the command line: flags, configuration, and the wiring of loader, rules and report.
package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/replicalint/replicalint/internal/suggest"
	"github.com/replicalint/replicalint/report"
)

// Version is kept in source, since pre-commit and go install pass no linker flags.
const Version = "0.1.0"

// The exit statuses.
const (
	Clean = iota
	Findings
	Failure
)

// Env is the command's surroundings.
type Env struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Getenv         func(string) string
	// Examples holds the fixtures that explain shows, as SYSTEM/RULE.yaml.
	Examples fs.FS
	// StrictRego makes a failing Rego built-in an error, so that tests see it.
	StrictRego bool
}

type command struct {
	name, operands, summary string
	// define adds the command's flags, and returns what runs once they are parsed.
	define func(env *Env, flags *pflag.FlagSet) action
}

type action func(operands []string) (status int, err error)

var commands = []command{
	{"check", "[PATH...]", "report counts that the cluster will refuse, ignore or hang on", defineCheck},
	{"count", "[PATH...]", "show how many pods or machines each workload really runs", defineCount},
	{"rules", "", "list the rules", defineRules},
	{"explain", "RULE", "say why a rule exists, with a wrong and a right example", defineExplain},
	{"test", "[POLICY-DIR...]", "run the _test.rego files of your own policies", defineTest},
	{"capabilities", "", "print the Rego built-ins, for opa check --capabilities", defineCapabilities},
	{"version", "", "print the version", defineVersion},
}

// Run executes a command line and returns its exit status.
func Run(args []string, env Env) int {
	status, err := run(args, &env)
	if err != nil {
		fmt.Fprintln(env.Stderr, report.PlainLines("replicalint: "+err.Error()))
		return Failure
	}
	return status
}

func run(args []string, env *Env) (int, error) {
	switch {
	case len(args) == 0:
		fmt.Fprint(env.Stderr, usage())
		return Failure, nil
	case args[0] == "help" && len(args) > 1:
		args = []string{args[1], "--help"}
	case args[0] == "help" || args[0] == "--help" || args[0] == "-h":
		_, err := fmt.Fprint(env.Stdout, usage())
		return Clean, err
	case args[0] == "--version":
		args = []string{"version"}
	}
	var names []string
	for _, c := range commands {
		if names = append(names, c.name); c.name == args[0] {
			return c.run(args[1:], env)
		}
	}
	return Failure, fmt.Errorf("unknown command %q%s", args[0], cmp.Or(suggest.Hint(args[0], names), "; to check a path, run replicalint check PATH"))
}

func usage() string {
	text := "replicalint checks the replica counts of Kubernetes manifests, offline.\n\nCommands:\n"
	for _, c := range commands {
		text += fmt.Sprintf("  %-24s %s\n", c.name+" "+c.operands, c.summary)
	}
	return text + "\nA PATH is a file, a folder, or - for standard input; the default is the working folder.\n" +
		"Exit status: 0 clean, 1 findings, 2 the job could not be done. For flags: replicalint COMMAND --help\n"
}

func (c command) run(args []string, env *Env) (int, error) {
	flags := pflag.NewFlagSet(c.name, pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.SortFlags = false
	act := c.define(env, flags)
	err := flags.Parse(protectFileNames(args))
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var names []string
		flags.VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
		err = fmt.Errorf("%w%s", err, suggest.Hint("--"+unknown.GetSpecifiedName(), names))
	}
	switch {
	case errors.Is(err, pflag.ErrHelp):
		_, err = fmt.Fprintf(env.Stdout, "Usage: replicalint %s [flags] %s\n\n%s\n\n%s", c.name, c.operands, c.summary, flags.FlagUsages())
		return Clean, err
	case err != nil:
		return Failure, err
	case c.operands == "" && flags.NArg() > 0:
		return Failure, fmt.Errorf("%s takes no arguments", c.name)
	}
	return act(flags.Args())
}

// protectFileNames keeps a file called -x.yaml from being read as flags. pre-commit passes such names with no "--".
func protectFileNames(args []string) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		if !strings.HasPrefix(arg, "-") || (filepath.Ext(arg) == "" && !strings.Contains(arg, "/")) {
			continue
		}
		if _, err := os.Lstat(arg); err == nil {
			args[i] = "./" + arg
		}
	}
	return args
}

// oneOf returns an error unless a flag's value is among those allowed.
func oneOf(flag, value string, allowed ...string) error {
	if slices.Contains(allowed, value) {
		return nil
	}
	return fmt.Errorf("--%s is %q, but must be one of %s", flag, value, strings.Join(allowed, ", "))
}
