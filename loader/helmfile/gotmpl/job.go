// Package gotmpl executes Helmfile's Go templates without running a program or reading the environment.
//
// What such a call would give is an Unknown, which every function and field passes on. Where one steers a branch, the
// template is executed again for the other way, so that the caller can tell which of its output does not depend on it.
package gotmpl

import (
	"context"
	"maps"
	"sort"
	"time"

	"github.com/replicalint/replicalint/internal/worker"
	"github.com/replicalint/replicalint/loader/manifest"
)

// Request is some templates and the data that they share.
type Request struct {
	Texts []string
	// Data is a JSON object. Its Values also stand as StateValues and, unless it has its own, as those of its Environment.
	Data []byte
	// Incomplete says that a file out of view may hold the keys that Data lacks.
	Incomplete bool
	// Lenient makes fail and required give an Unknown.
	Lenient bool
}

// Result is what one template gave.
type Result struct {
	// Ways holds one output, or one for each way through the branches that SteeredBy decides.
	Ways      []Output
	SteeredBy Unknown
	// Failure is set if there is no output.
	Failure *Failure
}

// Failure says where and why a template fails. It quotes nothing but the template.
type Failure struct {
	Offset  int
	Message string
	// MissingKey is the key that the data lacks, if that is the reason.
	MissingKey string
}

// Output is a template's text, and where each stretch of it came from.
type Output struct {
	Text  string
	Marks []Mark
}

// Mark ties an offset in the output to one in the template.
type Mark struct {
	Output, Source int
	// Literal is true for the template's own text, and false for what an action wrote.
	Literal bool
}

// Verbatim returns the output of a text that is no template.
func Verbatim(text string) Output { return Output{Text: text, Marks: []Mark{{Literal: true}}} }

// Source returns the offset in the template of an offset in the output, and how many bytes from there on are literal.
func (o Output) Source(offset int) (source, literal int) {
	next := sort.Search(len(o.Marks), func(i int) bool { return o.Marks[i].Output > offset })
	if next == 0 {
		return 0, 0
	}
	mark, end := o.Marks[next-1], len(o.Text)
	if !mark.Literal {
		return mark.Source, 0
	}
	if next < len(o.Marks) {
		end = o.Marks[next].Output
	}
	return mark.Source + offset - mark.Output, end - offset
}

// Execute runs the templates in a worker, since one can loop. It returns a result for each.
func Execute(ctx context.Context, timeout time.Duration, request Request, folder Folder) ([]Result, error) {
	return job.Run(ctx, timeout, request, answerFrom(folder))
}

var job = worker.Define("helmfile", executeAll)

func executeAll(request Request, ask worker.Ask) (results []Result) {
	data := manifest.NewDocument(request.Data, nil).Value()
	for _, text := range request.Texts {
		results = append(results, explore(text, func() *execution {
			return &execution{Request: request, ask: ask, data: withAliases(data.Plain())}
		}))
	}
	return results
}

func withAliases(data any) any {
	root, _ := data.(map[string]any)
	if environment, is := root["Environment"].(map[string]any); is {
		root["StateValues"] = root["Values"]
		if environment["Values"] == nil {
			environment["Values"] = root["Values"]
		}
	}
	return data
}

// Each unknown condition takes one more execution.
const mostWays = 200

// explore first takes no unknown branch, and then each that it came upon, so that every branch is executed once.
func explore(text string, begin func() *execution) (result Result) {
	waiting, tried := []map[string]bool{{}}, map[string]bool{}
	for i := 0; i < len(waiting); i++ {
		if i == mostWays {
			return Result{Ways: []Output{{Text: string(result.SteeredBy)}}, SteeredBy: result.SteeredBy}
		}
		e := begin()
		e.taken = waiting[i]
		if output, failure := e.run(text); failure == nil {
			result.Ways = append(result.Ways, output)
		} else if result.Failure == nil {
			result.Failure = failure
		}
		for _, met := range e.undecided {
			if !tried[met.condition] {
				taken := maps.Clone(e.taken)
				taken[met.condition], tried[met.condition] = true, true
				waiting = append(waiting, taken)
				result.SteeredBy = met.unknown
			}
		}
	}
	if len(result.Ways) > 0 {
		result.Failure = nil // a way that fails deploys nothing
	}
	return result
}
