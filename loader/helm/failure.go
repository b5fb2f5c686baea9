package helm

import (
	"bytes"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/replicalint/replicalint/loader/manifest"
)

var (
	templatePlace     = manifest.Pattern(`([^\s("]+/templates/[^:\n"]+):(\d+)`)
	undefinedTemplate = manifest.Pattern(`no template "([^"]*)" associated|template "([^"]*)" not defined`)
	// helm quotes all the text that it was given, which may be a Secret's.
	tplText = manifest.Pattern(`(cannot parse template|error during tpl function execution for) "(\\.|[^"\\])*"`)
)

var quotedAction = manifest.Pattern(`(?s) at <.*?>:`)

// said puts helm's message on one line, without the actions of a template that holds a Secret.
func (r *release) said(message string) string {
	for _, place := range templatePlace().FindAllStringSubmatch(message, -1) {
		if holder, name := r.Chart.find(place[1]); holder.byName[name] != nil && holder.byName[name].file.HoldsSecret() {
			message = quotedAction().ReplaceAllString(message, ":")
		}
	}
	return "helm: " + manifest.Shorten(strings.Join(strings.Fields(tplText().ReplaceAllString(message, "$1 a value")), " "), 1000)
}

// broken returns the problem of a chart that no values could mend. It is an error only if the user can mend the chart.
func (r *release) broken(c *Chart, at manifest.Location, message string) *manifest.Problem {
	if !c.editable {
		return manifest.NewNotRendered(c.namedAt(r.Request), message, "use another version of the chart")
	}
	return &manifest.Problem{Kind: manifest.ChartProblem, Message: message, Location: at}
}

// failure tells a broken chart from one that other values may render.
func (r *release) failure() *manifest.Problem {
	message := r.rendered.Error
	if c, _ := r.Chart.withDigest(r.rendered.Unloadable); c != nil {
		return r.unloadable(c, message)
	}
	if places := templatePlace().FindAllStringSubmatch(message, -1); places != nil {
		place := places[len(places)-1]
		if strings.HasPrefix(message, "parse error") {
			place = places[0]
		}
		holder, name := r.Chart.find(place[1])
		if m := holder.byName[name]; m != nil && m.template != nil {
			number, _ := strconv.Atoi(place[2]) // they are digits
			line := m.template.line(number)
			if strings.HasPrefix(message, "parse error") || r.misnamesHelper(holder, m, message) {
				return r.broken(holder, line, r.said(message))
			}
		}
	}
	return r.lackingValues(r.said(message))
}

// misnamesHelper reports whether a template calls, by a name that it spells out, one that should be its chart's own.
func (r *release) misnamesHelper(holder *Chart, caller *member, message string) bool {
	match := undefinedTemplate().FindStringSubmatch(message)
	if match == nil || r.Chart.lacksDependency() || !bytes.Contains(caller.file.Text, []byte(strconv.Quote(match[1]+match[2]))) {
		return false
	}
	family, _, hasFamily := strings.Cut(match[1]+match[2], ".")
	return !hasFamily || family == holder.name || slices.ContainsFunc(holder.members, func(m *member) bool {
		return m.template != nil && m.file.Read() == nil && bytes.Contains(m.file.Text, []byte(`define "`+family+"."))
	})
}

// unloadable finds the file that helm's loader refused.
func (r *release) unloadable(c *Chart, message string) *manifest.Problem {
	file := c.head
	for _, name := range []string{valuesFileName, "Chart.lock", "requirements.yaml", "requirements.lock"} {
		if m := c.byName[name]; m != nil && strings.HasPrefix(message, "cannot load "+name) {
			file = m.file
		}
	}
	at := manifest.LineOf(file, 1)
	_, problem := fileLayer(file).read()
	switch {
	case !c.Exists():
		return manifest.NewNotRendered(c.namedAt(r.Request), "there is no chart in "+path.Dir(c.head.Name), "remove the folder, or give it a Chart.yaml")
	case file.NeedsFilling() || (file == c.head && isFilledInLater(c.name, c.version)):
		return manifest.NewNotRendered(c.namedAt(r.Request), file.Name+" is a template", "")
	case problem != nil && problem.File != nil:
		return r.broken(c, problem.Location, "helm cannot load "+path.Base(file.Name)+": "+problem.Message)
	case !c.isUTF8(file):
		return r.broken(c, at, "helm cannot load "+path.Base(file.Name)+": it is not UTF-8")
	case file != c.head:
		message = "cannot load " + path.Base(file.Name) // the rest may quote a value
	}
	return r.broken(c, at, r.said(message))
}

// isUTF8 asks of a file's own bytes, which helm gets undecoded.
func (c *Chart) isUTF8(file *manifest.File) bool {
	raw, _ := c.renderer.inputs.Files.ReadFile(file.Path) // a packed chart's is on no disk
	return utf8.Valid(raw)
}

// isFilledInLater reports whether a chart's name or version is left to a release script, as in version: __VERSION__.
func isFilledInLater(name, version string) bool {
	return manifest.IsPlaceholder(name+version) || (version != "" && !firstNumber().MatchString(version))
}

// notYAML blames the chart only if the line is the template's own, and stays wrong once absent values are given.
func (r *release) notYAML(index int, problem *manifest.Problem) *manifest.Problem {
	document := r.rendered.Documents[index]
	holder, name := r.Chart.find(document.Template)
	message := "the output of " + name + " is no mapping"
	if problem != nil {
		message = "the output of " + name + " is " + strings.TrimPrefix(problem.Message, "the document is ")
	}
	if m := holder.byName[name]; problem != nil && problem.Kind == manifest.SyntaxProblem && m != nil && m.template != nil {
		lines := strings.Split(string(document.Text), "\n")
		at, isLiteral := m.template.lineLike(strings.TrimSpace(lines[min(problem.Line, len(lines))-1]))
		if isLiteral && !r.Chart.lacksDependency() && !r.hasUnknown() && r.staysBroken(document.Template) {
			return r.broken(holder, at, message)
		}
	}
	return r.lackingValues(message)
}

// lackingValues returns a failure that other values may mend. Those that are out of view are its likely cause.
func (r *release) lackingValues(message string) *manifest.Problem {
	if unseen := r.unseenValues(); len(unseen) > 0 {
		problem := *unseen[0]
		problem.Message += "; without them, " + message
		return &problem
	}
	remedy := "correct the release's values"
	if r.At == nil {
		remedy = "give the values that it is deployed with, by --values or under charts in .replicalint.yaml"
	}
	return manifest.NewNotRendered(r.at(), message, remedy)
}

// staysBroken renders with a plain word for every string, and for every value that is named and absent.
func (r *release) staysBroken(template string) bool {
	changes := leaves(r.effective().merged, nil, func(l leaf) bool {
		_, isText := l.value.(string)
		return isText && (!plainWord().MatchString(textOf(l.value)))
	})
	for _, absent := range r.absent() {
		if absent.whole {
			changes = append(changes, leaf{steps: absent.steps})
		}
	}
	for i := range changes {
		changes[i].value = "x"
	}
	filled := r.probe(jobOptions{Lenient: true}, changes...)
	return filled != nil && slices.Contains(filled.brokenTemplates(), template)
}

var plainWord = manifest.Pattern(`^\w[\w./%-]*$`)
