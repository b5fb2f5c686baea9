package manifest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/replicalint/replicalint/loader/files"
)

func TestEvictedTextIsReadAgainUnlessItChanged(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.yaml")
	disk, err := files.Disk()
	if err != nil {
		t.Fatal(err)
	}
	write := func(text string) {
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	evictedObject := func() *Object {
		write("a: 1\n---\nspec:\n  replicas: 3\n")
		file := NewFile(disk.Named(path), path, "a.yaml")
		file.Listed = true
		if err := file.Read(); err != nil {
			t.Fatal(err)
		}
		documents := split(file)
		file.evict(documents)
		if file.Text != nil {
			t.Fatal("the text was kept")
		}
		return newObject(header{}, Value{}, documents[1])
	}
	if evictedObject().Locate("spec.replicas").Line != 4 || evictedObject().Value().At("spec.replicas").Text() != "3" {
		t.Error("the text did not come back")
	}
	object := evictedObject()
	write("a: 1\n")
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.Contains(cause, "a.yaml changed") {
			t.Errorf("a changed file gave %s", cause)
		}
	}()
	object.Value()
}
