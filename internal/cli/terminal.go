package cli

import (
	"io"
	"os"
	"sync"

	"github.com/mattn/go-isatty"

	"github.com/replicalint/replicalint/report"
)

func isTerminal(stream io.Writer) bool {
	file, ok := stream.(*os.File)
	return ok && (isatty.IsTerminal(file.Fd()) || isatty.IsCygwinTerminal(file.Fd()))
}

func (env *Env) wantsColor(mode string) bool {
	if mode != "auto" {
		return mode == "always"
	}
	return env.Getenv("NO_COLOR") == "" && env.Getenv("TERM") != "dumb" && isTerminal(env.Stdout)
}

// plainWriter passes on what policies print, as safe text and a call at a time.
type plainWriter struct {
	mutex sync.Mutex
	to    io.Writer
}

func (w *plainWriter) Write(text []byte) (int, error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	_, err := io.WriteString(w.to, report.PlainLines(string(text)))
	return len(text), err
}
