package gotmpl

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"text/template/parse"
)

// rewriter writes a parsed template out again, with a call of a hook wherever a value may be unknown or text is written.
// text/template has no hooks of its own, and its built-in functions cannot be wrapped.
//
// A call f x becomes: or (_call "f" ($_1 := x)) (f $_1). The hook gives an Unknown or nothing, and or stops at the first.
type rewriter struct {
	strings.Builder
	// marked is false for text whose offsets mean nothing to the caller.
	marked bool
	// called are the functions that the template names.
	called    map[string]bool
	variables int
}

const mainName = "helmfile"

func rewrite(text string, marked bool) (*rewriter, error) {
	trees, err := parse.Parse(mainName, text, "", "", functions(), otherNames())
	if err != nil {
		return nil, err
	}
	r := &rewriter{marked: marked, called: map[string]bool{}}
	for _, name := range slices.Sorted(maps.Keys(trees)) {
		if name == mainName {
			r.list(trees[name].Root)
			continue
		}
		r.action("define %q", name)
		r.list(trees[name].Root)
		r.action("end")
	}
	return r, nil
}

func (r *rewriter) action(format string, arguments ...any) {
	fmt.Fprintf(r, "{{"+format+"}}", arguments...)
}

func (r *rewriter) list(list *parse.ListNode) {
	for _, node := range list.Nodes {
		if r.marked {
			r.action("_mark %d %t", node.Position(), node.Type() == parse.NodeText)
		}
		switch node := node.(type) {
		case *parse.TextNode:
			r.action("%q", node.Text)
		case *parse.ActionNode:
			r.action("%s%s", declared(node.Pipe), r.pipeline(node.Pipe))
		case *parse.IfNode:
			r.branch("if", "_if", node.BranchNode)
		case *parse.WithNode:
			r.branch("with", "_if", node.BranchNode)
		case *parse.RangeNode:
			r.branch("range", "_range", node.BranchNode)
		case *parse.TemplateNode:
			r.called["include"] = true
			r.action("template %q %s", node.Name, r.pipeline(node.Pipe))
		default:
			r.WriteString(node.String()) // break or continue
		}
	}
}

func (r *rewriter) branch(keyword, hook string, node parse.BranchNode) {
	r.action("%s %s%s %q %s", keyword, declared(node.Pipe), hook, node.Pipe.String(), r.pipeline(node.Pipe))
	r.list(node.List)
	if node.ElseList != nil {
		r.action("else")
		r.list(node.ElseList)
	}
	r.action("end")
}

func declared(pipe *parse.PipeNode) string {
	names := make([]string, len(pipe.Decl))
	for i, variable := range pipe.Decl {
		names[i] = variable.String()
	}
	switch {
	case len(names) == 0:
		return ""
	case pipe.IsAssign:
		return strings.Join(names, ", ") + " = "
	}
	return strings.Join(names, ", ") + " := "
}

// pipeline returns one operand, in which each command is the last argument of the next.
func (r *rewriter) pipeline(pipe *parse.PipeNode) (piped string) {
	if pipe == nil {
		return ""
	}
	for _, command := range pipe.Cmds {
		var arguments []string
		for _, argument := range command.Args[1:] {
			arguments = append(arguments, r.command(argument, nil))
		}
		if piped != "" {
			arguments = append(arguments, piped)
		}
		piped = r.command(command.Args[0], arguments)
	}
	return piped
}

func (r *rewriter) command(first parse.Node, arguments []string) string {
	switch node := first.(type) {
	case *parse.IdentifierNode:
		return r.call(node.Ident, arguments)
	case *parse.FieldNode:
		return field(".", "", node.Ident, arguments)
	case *parse.VariableNode:
		if len(node.Ident) > 1 {
			return field(node.Ident[0], node.Ident[0], node.Ident[1:], arguments)
		}
	case *parse.ChainNode:
		declaration, variable := r.hold(r.command(node.Node, nil))
		return field(declaration, variable, node.Field, arguments)
	case *parse.PipeNode:
		return "(" + declared(node) + r.pipeline(node) + ")"
	}
	return first.String()
}

func field(receiver, name string, keys, arguments []string) string {
	return fmt.Sprintf(`(or (_field %s "%s") (%s.%s %s))`,
		receiver, strings.Join(keys, `" "`), name, strings.Join(keys, "."), strings.Join(arguments, " "))
}

func (r *rewriter) call(name string, arguments []string) string {
	r.called[name] = true
	if name == "and" && len(arguments) > 0 {
		return fmt.Sprintf("(_restore (and (_asFalse %s)))", strings.Join(arguments, ") (_asFalse "))
	}
	if passesUnknown(name) {
		return fmt.Sprintf("(%s %s)", name, strings.Join(arguments, " "))
	}
	declarations, variables := make([]string, len(arguments)), make([]string, len(arguments))
	for i, argument := range arguments {
		declarations[i], variables[i] = r.hold(argument)
	}
	return fmt.Sprintf("(or (_call %q %s) (%s %s))", name, strings.Join(declarations, " "), name, strings.Join(variables, " "))
}

// hold keeps an operand from being evaluated twice. A constant stays one, and so takes the type of its parameter.
func (r *rewriter) hold(operand string) (declaration, variable string) {
	if !strings.HasPrefix(operand, "(") {
		return operand, operand
	}
	r.variables++
	variable = "$_" + strconv.Itoa(r.variables)
	return fmt.Sprintf("(%s := %s)", variable, operand), variable
}
