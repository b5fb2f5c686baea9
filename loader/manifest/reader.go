package manifest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/files"
)

// Reader hands out the objects of files and documents, and records why the rest has none.
type Reader struct {
	// Visit is called from several goroutines.
	Visit func(*Object, Value)
	// Definitions asks for CustomResourceDefinitions to be decoded and visited.
	Definitions bool
	// Prepare sees a file's documents before they are read, and returns their scope, which may be nil.
	Prepare func(*File, []*Document) *Scope
	// Result gains the problems, skips and definitions.
	Result *Result
	// Visited records that there was an object which the user asked about.
	Visited atomic.Bool

	mutex sync.Mutex
	errs  []error
}

// Files larger than this are shared among the cores, document by document.
const shareFileAbove = 256 << 10

// ReadFiles reads files as they stand. It fails if a requested one cannot be read.
func (r *Reader) ReadFiles(ctx context.Context, all []*File) error {
	large, scopes := make([][]*Document, len(all)), make([]*Scope, len(all))
	err := parallel.Indexes(ctx, len(all), func(i int) {
		documents := r.documentsOf(all[i])
		scopes[i] = r.Prepare(all[i], documents)
		if len(all[i].Text) > shareFileAbove {
			large[i] = splitLists(documents)
			return
		}
		for _, document := range documents {
			r.ReadDocument(document, scopes[i])
		}
		if len(all) > evictAbove {
			all[i].evict(documents)
		}
	})
	for i := 0; i < len(all) && err == nil; i++ {
		if large[i] != nil {
			err = parallel.Each(ctx, large[i], func(document *Document) { r.ReadDocument(document, scopes[i]) })
		}
	}
	if err == nil && len(r.errs) > 0 {
		return slices.MinFunc(r.errs, func(a, b error) int { return strings.Compare(a.Error(), b.Error()) })
	}
	return err
}

// headerWords has the header keys in other cases too, and in UTF-16 that lacks its byte order mark.
var headerWords = []string{"kind", "apiVersion", "Kind", "KIND", "k\x00i\x00n\x00d"}

func (r *Reader) documentsOf(file *File) []*Document {
	switch err := file.Read(); {
	case errors.Is(err, files.ErrTooLarge):
		file.MarkManifest()
		r.Report(Problem{Kind: LimitProblem, Message: err.Error(), Location: LineOf(file, 1), Requested: file.Requested})
		return nil
	case err != nil && file.Requested:
		r.record(func() { r.errs = append(r.errs, Unreadable(file.Name, err)) })
		return nil
	}
	if strings.HasSuffix(file.Name, templateSuffix) {
		r.skip(file, Skip{Reason: Template})
		return nil
	}
	var documents []*Document
	// Lock files and data can be large, and need not be parsed to tell that they are no manifests.
	if slices.ContainsFunc(headerWords, func(word string) bool { return contains(file.Text, word) }) {
		documents = split(file)
	}
	if len(documents) == 0 {
		r.skip(file, Skip{Reason: NotKubernetes})
	}
	return documents
}

// Unreadable words the error of reading an input.
func Unreadable(name string, err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return fmt.Errorf("cannot read %s: %w", name, err)
}

func (r *Reader) record(change func()) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	change()
}

// Report records a problem.
func (r *Reader) Report(problem Problem) {
	r.record(func() { r.Result.Problems = append(r.Result.Problems, problem) })
}

func (r *Reader) skip(file *File, skip Skip) {
	if file.Requested {
		skip.File = cmp.Or(skip.File, file.Name)
		r.record(func() { r.Result.Skips = append(r.Result.Skips, skip) })
	}
}
