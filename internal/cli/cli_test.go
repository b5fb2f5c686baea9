package cli_test

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/replicalint/replicalint/internal/cli"
	. "github.com/replicalint/replicalint/internal/clitest"
	"github.com/replicalint/replicalint/loader/files"
)

func TestMistypedWordsGetASuggestion(t *testing.T) {
	for line, want := range map[string]string{
		"chek --format json":   `unknown command "chek"; did you mean check?`,
		"help cuont":           `unknown command "cuont"; did you mean count?`,
		"k8s/":                 "to check a path, run replicalint check PATH",
		"check --formt json":   "unknown flag: --formt; did you mean --format?",
		"count --zzz":          "replicalint count --help lists the flags",
		"check --color=purple": `--color is "purple", but must be one of auto, always, never`,
		"rules extra":          "rules takes no arguments",
		"completion tcsh":      "completion takes one of bash, zsh, fish, powershell",
	} {
		outcome := Run(strings.Fields(line)...)
		Equal(t, outcome.Status, 2)
		Contains(t, outcome.Stderr, want)
	}
}

func TestHelp(t *testing.T) {
	Contains(t, Run("--help").Stdout, "Exit status", "Examples:", "\n  check ", "\n  completion ")
	Contains(t, Run("check", "-h").Stdout, "check [PATH...]", "Examples:", "--fail-on SEVERITY")
	Equal(t, Run("help", "check"), Run("check", "--help"))
	Contains(t, Run("--version").Stdout, "replicalint "+cli.Version+" (Kubernetes ")
}

func TestCompletion(t *testing.T) {
	for _, shell := range []string{"bash", "zsh", "fish", "powershell"} {
		Contains(t, Run("completion", shell).Stdout, "__complete", "replicalint")
	}
	for line, want := range map[string]string{
		"explain pdb-b":                     "pdb-blocks-eviction\t",
		"explain capi-cannot":               "capi-cannot-leave-zero\t",
		"check --disable octal-count,pdb-b": "octal-count,pdb-blocks-eviction\t",
		"check --format ":                   "\nsarif\n",
		"check -o ":                         "\njunit=\n",
		"count --format ":                   "\nmarkdown\n",
		"check --fail-on ":                  "\nnever\n",
	} {
		Contains(t, Run(strings.Split("__complete "+line, " ")...).Stdout, want)
	}
}

// stalledInput is standard input that never ends, and interrupts the run that waits on it.
type stalledInput struct {
	interrupt context.CancelCauseFunc
	release   <-chan struct{}
}

func (s stalledInput) Read([]byte) (int, error) {
	s.interrupt(errors.New("interrupted"))
	<-s.release
	return 0, io.ErrClosedPipe
}

func TestAnInterruptEndsARunThatWaitsOnStandardInput(t *testing.T) {
	ctx, interrupt := context.WithCancelCause(t.Context())
	var stderr strings.Builder
	env := cli.Env{
		Stdin: stalledInput{interrupt: interrupt, release: t.Context().Done()}, Stdout: io.Discard, Stderr: &stderr,
		Getenv: func(string) string { return "" }, Files: files.Memory(fstest.MapFS{}),
	}
	Equal(t, cli.Run(ctx, []string{"check", "-"}, env), cli.Failure)
	Equal(t, stderr.String(), "replicalint: interrupted\n")
}
