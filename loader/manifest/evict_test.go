package manifest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestReleasedTextIsReadAgainUnlessItChanged(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.yaml")
	write := func(text string) {
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	releasedObject := func() *Object {
		write("a: 1\n---\nspec:\n  replicas: 3\n")
		file := &File{Path: path, Name: "a.yaml", walked: true}
		documents := documentsIn(file)
		if file.evict(documents); file.Text != nil {
			t.Fatal("the text was kept")
		}
		return newObject(header{}, Value{}, documents[1])
	}
	if !releasedObject().Mentions("replicas") || releasedObject().Locate("spec.replicas").Line != 4 || releasedObject().Value().At("spec.replicas").Text() != "3" {
		t.Error("the text did not come back")
	}
	object := releasedObject()
	write("a: 1\n")
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.Contains(cause, "a.yaml changed") {
			t.Errorf("a changed file gave %s", cause)
		}
	}()
	object.Value()
}
