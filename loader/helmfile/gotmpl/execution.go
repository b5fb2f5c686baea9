package gotmpl

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"text/template"

	"github.com/replicalint/replicalint/internal/worker"
	"github.com/replicalint/replicalint/loader/manifest"
)

// execution is one way through one template.
type execution struct {
	Request
	ask  worker.Ask
	data any
	// taken are the unknown conditions that hold this time.
	taken     map[string]bool
	undecided []undecided
	// stoppedBy is the Unknown that the latest and stopped at.
	stoppedBy Unknown

	written strings.Builder
	marks   []Mark
	// depth counts the calls of include and tpl under way, whose text goes to a string and not to the output.
	depth int
}

func (e *execution) run(text string) (Output, *Failure) {
	compiled, err := e.compile(text, true)
	if err != nil {
		return Output{}, parseFailure(text, err)
	}
	if err := compiled.Execute(&e.written, e.data); err != nil {
		return Output{}, e.failure(text, err)
	}
	return Output{Text: e.written.String(), Marks: e.marks}, nil
}

func (e *execution) mark(source int, literal bool) string {
	if e.depth == 0 {
		e.marks = append(e.marks, Mark{Output: e.written.Len(), Source: source, Literal: literal})
	}
	return ""
}

func (e *execution) compile(text string, marked bool) (*template.Template, error) {
	main, err := rewrite(text, marked)
	if err != nil {
		return nil, err
	}
	sources := []*rewriter{main}
	if main.called["include"] {
		helpers, err := e.helpers()
		if err != nil {
			return nil, err
		}
		sources = slices.Concat(helpers, sources)
	}
	compiled := template.New(mainName).Option("missingkey=error").Funcs(e.hooks())
	own := e.ownFunctions(compiled)
	for _, source := range sources {
		// Adding all of sprig takes longer than executing most templates.
		for name := range source.called {
			if function := own[name]; function != nil {
				compiled.Funcs(template.FuncMap{name: function})
			} else if function := functions()[name]; function != nil {
				compiled.Funcs(template.FuncMap{name: function})
			}
		}
		if _, err := compiled.Parse(source.String()); err != nil {
			return nil, err
		}
	}
	return compiled, nil
}

// Helmfile's own limit.
const mostDepth = 1000

func (e *execution) include(from *template.Template, name string, data any) (string, error) {
	if e.depth == mostDepth {
		return "", errors.New("templates include each other without end")
	}
	e.depth++
	defer func() { e.depth-- }()
	var text strings.Builder
	err := from.ExecuteTemplate(&text, name, data)
	if inner, is := errors.AsType[template.ExecError](err); is && e.depth > 1 {
		err = innermost(inner) // or each level would repeat all those below it
	}
	return text.String(), err
}

func innermost(err template.ExecError) error {
	if inner, is := errors.AsType[template.ExecError](err.Err); is {
		return inner
	}
	return err
}

func (e *execution) tpl(text string, data any) (string, error) {
	compiled, err := e.compile(text, false)
	if err != nil {
		return "", err
	}
	return e.include(compiled, mainName, data)
}

var (
	parseMessage = manifest.Pattern(`^template: ` + mainName + `:(\d+): (.*)`)
	missingKey   = manifest.Pattern(`(?:no entry for key|nil pointer evaluating interface \{\}\.) ?"?([\w.-]+)"?$`)
	failedCall   = manifest.Pattern(`(?s).*error calling (\w+): (.*)`)
)

func parseFailure(text string, err error) *Failure {
	match := parseMessage().FindStringSubmatch(err.Error())
	if match == nil {
		return &Failure{Message: err.Error()}
	}
	failure := &Failure{Message: match[2]}
	line, _ := strconv.Atoi(match[1]) // the pattern has checked it
	for range line - 1 {
		failure.Offset += strings.IndexByte(text[failure.Offset:], '\n') + 1
	}
	return failure
}

// failure words an error anew, since text/template and the functions quote values.
func (e *execution) failure(text string, err error) *Failure {
	failure := &Failure{Message: "a value has the wrong type"}
	if len(e.marks) > 0 {
		failure.Offset = e.marks[len(e.marks)-1].Source
	}
	if match := missingKey().FindStringSubmatch(err.Error()); match != nil {
		failure.Message, failure.MissingKey = "no value is set for "+match[1], match[1]
	} else if unread, is := errors.AsType[*unreadError](err); is {
		failure.Message = unread.Error()
	} else if match := failedCall().FindStringSubmatch(err.Error()); match != nil {
		failure.Message = "the call of " + match[1] + " fails"
		if strings.Contains(text, match[2]) {
			failure.Message += ": " + manifest.Shorten(match[2], 200)
		}
	}
	return failure
}
