package gotmpl

import (
	"errors"
	"path"
	"strings"

	"github.com/replicalint/replicalint/internal/worker"
)

// Kind is what a name leads to.
type Kind string

// The kinds. What lies Outside the checkout may or may not be there.
const (
	Missing   Kind = "missing"
	File      Kind = "file"
	Directory Kind = "folder"
	Outside   Kind = "outside"
)

// Folder is where a template's relative names start.
type Folder interface {
	Kind(name string) Kind
	Read(name string) ([]byte, error)
	// List returns the names in a folder. That of a subfolder ends in a slash.
	List(name string) ([]string, error)
}

// What an execution asks its parent.
const (
	askKind    = "kind"
	askContent = "content"
	askList    = "list"
)

const nameSeparator = "\x00"

func answerFrom(folder Folder) worker.Ask {
	return func(topic, name string) ([]byte, error) {
		switch topic {
		case askKind:
			return []byte(folder.Kind(name)), nil
		case askContent:
			return folder.Read(name)
		}
		names, err := folder.List(name)
		return []byte(strings.Join(names, nameSeparator)), err
	}
}

// unreadError is the failure to read a file or folder that a template names.
type unreadError struct{ name string }

func (e *unreadError) Error() string { return e.name + " cannot be read" }

func (e *execution) kind(name string) Kind {
	kind, _ := e.ask(askKind, name) // it has no error
	return Kind(kind)
}

func (e *execution) isKind(wanted Kind) func(string) any {
	return func(name string) any {
		kind := e.kind(name)
		if kind == Outside {
			return string(OutOfView)
		}
		return kind == wanted
	}
}

// unread is what a function gives that could not read.
func (e *execution) unread(name string) (any, error) {
	if e.Lenient || e.kind(name) == Outside {
		return string(OutOfView), nil
	}
	return nil, &unreadError{name: name}
}

func (e *execution) readFile(name string) (any, error) {
	content, err := e.ask(askContent, name)
	if err != nil {
		return e.unread(name)
	}
	return string(content), nil
}

func (e *execution) list(folder string) ([]string, error) {
	names, err := e.ask(askList, folder)
	if len(names) == 0 {
		return nil, err
	}
	return strings.Split(string(names), nameSeparator), nil
}

func (e *execution) readDir(folder string) (any, error) {
	names, err := e.list(folder)
	if err != nil {
		return e.unread(folder)
	}
	var files []string
	for _, name := range names {
		if !strings.HasSuffix(name, "/") {
			files = append(files, path.Join(folder, name))
		}
	}
	return files, nil
}

func (e *execution) readDirEntries(folder string) (any, error) {
	names, err := e.list(folder)
	if err != nil {
		return e.unread(folder)
	}
	var entries []any
	for _, listed := range names {
		name, isFolder := strings.CutSuffix(listed, "/")
		entries = append(entries, map[string]any{"Name": name, "IsDir": isFolder})
	}
	return entries, nil
}

// helpers returns the _*.tpl files of the folder, whose definitions any template may include.
func (e *execution) helpers() (helpers []*rewriter, err error) {
	names, _ := e.list(".") // then there are none
	for _, name := range names {
		if !strings.HasPrefix(name, "_") || !strings.HasSuffix(name, ".tpl") {
			continue
		}
		text, unread := e.ask(askContent, name)
		helper, broken := rewrite(string(text), false)
		if unread != nil || broken != nil {
			return nil, errors.New("the helper " + name + " does not parse")
		}
		helpers = append(helpers, helper)
	}
	return helpers, nil
}
