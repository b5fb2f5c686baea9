package helmfile

import (
	"bytes"
	"errors"
	"strings"

	"github.com/replicalint/replicalint/internal/worker"
	"github.com/replicalint/replicalint/loader/helmfile/gotmpl"
	"github.com/replicalint/replicalint/loader/manifest"
)

func isTemplateFile(file *manifest.File) bool { return strings.HasSuffix(file.Path, templateSuffix) }

// documents returns those of a file of values or patches, which is a template if its name says so.
func (e *evaluation) documents(file *manifest.File, data templateData) ([]value, error) {
	if err := file.Read(); err != nil {
		return nil, unreadable(file, err)
	}
	if isTemplateFile(file) {
		return stretch{file: file, end: len(file.Text), folder: e.folderOf(file), data: data}.documents()
	}
	return plainDocuments(file)
}

func unreadable(file *manifest.File, err error) error {
	return manifest.NewNotRendered(manifest.LineOf(file, 1), manifest.Unreadable(file.Name, err).Error(), "")
}

func plainDocuments(file *manifest.File) (documents []value, err error) {
	for _, document := range file.Documents() {
		root, problem := document.Decode()
		if problem != nil {
			return nil, unparsed(file, problem)
		}
		documents = append(documents, value{ways: []manifest.Field{root}})
	}
	return documents, nil
}

// unparsed excuses a file that does not parse if it is a template.
func unparsed(file *manifest.File, problem *manifest.Problem) *manifest.Problem {
	if file.NeedsFilling() {
		return manifest.NewNotRendered(problem.Location, file.Name+" is a template", "end its name in .gotmpl if Helmfile is to fill it in")
	}
	return problem
}

// stretch is a template: a file, or a part of a helmfile.
type stretch struct {
	file       *manifest.File
	start, end int
	folder     folder
	data       templateData
	// isState marks a part of a helmfile.
	isState bool
}

func (s stretch) text() []byte { return s.file.Text[s.start:s.end] }

// mark returns the place of an offset in the template.
func (s stretch) mark(offset int) manifest.Location {
	at := min(s.start+offset, len(s.file.Text))
	location := s.file.Whole().MarkLine(at)
	if s.file.HoldsSecret() {
		location.Excerpt = manifest.Excerpt{}
	}
	return location
}

// markAction is mark for the offset of an action, which is that of its first word.
func (s stretch) markAction(offset int) manifest.Location {
	before := s.text()[:min(offset, len(s.text()))]
	if opened := bytes.LastIndex(before, []byte("{{")); opened > bytes.LastIndexByte(before, '\n') {
		offset = opened
	}
	return s.mark(offset)
}

func (s stretch) documents() ([]value, error) {
	results, err := s.folder.execute(s.data, []string{string(s.text())}, func() manifest.Location { return s.mark(0) })
	if err != nil {
		return nil, err
	}
	if failure := results[0].Failure; failure != nil {
		return nil, templateProblem(failure, s.markAction(failure.Offset))
	}
	return s.parse(results[0])
}

// parse reads each way's output. The documents at one position are one value.
func (s stretch) parse(result gotmpl.Result) (documents []value, err error) {
	for _, output := range result.Ways {
		roots, err := s.parseWay(output)
		if err != nil {
			return nil, err
		}
		for i, root := range roots {
			if i == len(documents) {
				documents = append(documents, value{steeredBy: result.SteeredBy})
			}
			documents[i].ways = append(documents[i].ways, root)
		}
	}
	for i := range documents {
		if len(documents[i].ways) < len(result.Ways) {
			documents[i].doubt = result.SteeredBy
		}
	}
	return documents, nil
}

func (s stretch) parseWay(output gotmpl.Output) (roots []manifest.Field, err error) {
	text := output.AsYAML()
	if s.isState {
		text = renameMergeKeys(text)
	}
	for i, document := range manifest.TextFile("", text).Documents() {
		in := &renderedDocument{stretch: s, output: output, document: document, index: i}
		root, problem := document.Decode()
		if problem == nil {
			roots = append(roots, manifest.Field{Value: root.Value, In: in})
			continue
		}
		unknown := gotmpl.UnknownIn(output.Text)
		if unknown == gotmpl.Known || s.isState {
			return nil, manifest.NewNotRendered(in.inTemplate(problem.Location), "the template's output is not YAML",
				"see what helmfile --debug build prints for this line")
		}
		return []manifest.Field{{Value: manifest.NewDocument([]byte(unknown), nil).Value(), In: in}}, nil
	}
	return roots, nil
}

// execute runs templates that share their data. at is the place of a limit's problem.
func (f folder) execute(data templateData, texts []string, at func() manifest.Location) ([]gotmpl.Result, error) {
	request := gotmpl.Request{Texts: texts, Data: data.json(), Incomplete: data.incomplete || data.lenient, Lenient: data.lenient}
	results, err := gotmpl.Execute(f.ctx, f.inputs.Timeout, request, f)
	if limit, is := errors.AsType[*worker.LimitError](err); is {
		return nil, &manifest.Problem{Kind: manifest.LimitProblem, Message: "the template " + limit.Reason, Location: at().Unfixable()}
	}
	return results, err
}

func templateProblem(failure *gotmpl.Failure, at manifest.Location) error {
	remedy := "mend the template, or give the environment the values that it expects"
	if failure.MissingKey != "" {
		remedy = "set it in the environment's values, or read it with get and a default"
	}
	return manifest.NewNotRendered(at, "the template fails: "+failure.Message, remedy)
}
