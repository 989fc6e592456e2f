// Scripts, formulas and action headings, as the trees of syntax.ts. Once a construct has begun, a
// missing part is refused on the spot, so the parser never goes back over more than a word.

{
  const { locate, refuse, missing, parseNumber, deepest } = options;
  const here = () => locate(offset());
  const wanted = (what) => missing(what, offset(), opened.at(-1));

  // Where each bracket that is still open stands. Inside ( ) and [ ], a line end is just space.
  const opened = [];
  const open = () => {
    if (opened.push(offset()) > deepest) {
      refuse(offset(), `Brackets are nested more than ${deepest} deep here.`);
    }
  };
  const joinsLines = () =>
    opened.length > 0 ? "([".includes(input[opened.at(-1)]) : options.startRule === "WholeFormula";

  const chain = (head, tail) =>
    tail.reduce((left, [sign, right]) => ({ kind: "binary", ...sign, left, right }), head);
  const numbered = (faces, keep, explodes) => {
    const sides = { kind: "number", at: here(), value: faces.length };
    return { kind: "dice", at: here(), sides, faces: faces.sort((a, b) => a - b), keep, explodes };
  };
  const prefix = (signs, value) =>
    signs.reduceRight((operand, sign) => ({ kind: "unary", ...sign, operand }), value);
}

WholeScript = @Lines (End / "" { wanted("a statement"); })

WholeFormula = __ @Formula __ (End / "" { wanted("the end of the formula"); })

Heading
  = name:NewName _ parameters:(OpenRound __ @NewNames CloseRound)?
    (End / "" { wanted("the end of the action's name"); })
    { return { ...name, parameters: parameters ?? [] }; }

NewNames = &")" { return []; } / NewName|1.., __ "," __|

// Statements

Lines = Gaps @(!("}" / End) @Statement EndOfStatement Gaps)*

Gaps = __ (";" __)*

EndOfStatement = _ (&([;}\r\n] / End) / "" { wanted("the end of the line"); })

Block = __ (OpenCurly / "" { wanted("a block"); }) @Lines CloseCurly

Statement = Let / If / Repeat / For / Say / Return / Change

Let
  = "let" Break _ name:NewName second:(_ "," _ @NewName)? _ ("=" !"=" / "" { wanted("="); }) __ value:Formula {
      return second
        ? { kind: "letBoth", at: here(), names: [name, second], value }
        : { kind: "let", at: here(), name, value };
    }

If
  = head:Branch tail:(Else @Branch)* last:(Else @Block)?
    { return [head, ...tail].reduceRight((no, branch) => [{ ...branch, no }], last ?? [])[0]; }

Branch = "if" Break _ test:Formula yes:Block { return { kind: "if", at: here(), test, yes }; }

Else = __ "else" Break _

Repeat
  = "repeat" Break _ count:Formula body:Block { return { kind: "repeat", at: here(), count, body }; }

For
  = "for" Break _ member:NewName _ ("in" Break / "" { wanted("in"); }) _ value:Formula where:Where? by:By? body:Block
    { return { kind: "for", at: here(), from: { member, value, where }, by, body }; }

By = _ "by" Break __ @Formula

Say
  = "say" Break _ ('"' / "" { wanted("text in double quotes"); }) parts:(Prose / Insert)* CloseQuote
    { return { kind: "say", at: here(), parts }; }

Prose = letters:("\\" @["{}\\] / [^"{\r\n])+ { return letters.join(""); }

Insert = OpenCurly _ @Formula _ CloseCurly

Return
  = "return" Break _ value:(!([;}\r\n] / End) @Formula)? { return { kind: "return", at: here(), value }; }

Change
  = target:Formula change:(_ @ChangeSign __ @Formula)? {
      return change
        ? { kind: "assign", ...change[0], target, value: change[1] }
        : { kind: "formula", at: here(), value: target };
    }

ChangeSign = !SwappedSign operator:[-+*]? "=" ![=<>] { return { at: here(), operator }; }

SwappedSign
  = "=" sign:[-+*] &{ return sign === "*" || /\s/.test(input[offset()]) || /\s/.test(input[offset() - 3]); }
    { refuse(offset(), `To change a value, write ${sign}= with the sign first.${sign === "*" ? "" : ` To replace it, write = ${sign} with a space between.`}`); }

// Formulas, from the loosest operator to the tightest

Formula = head:And tail:(_ @OrSign __ @And)* { return chain(head, tail); }

And = head:Not tail:(_ @AndSign __ @Not)* { return chain(head, tail); }

Not = signs:(@NotSign _)* value:Comparison { return prefix(signs, value); }

Comparison = head:Sum tail:(_ @CompareSign __ @Sum !(_ SecondComparison))? { return chain(head, tail ? [tail] : []); }

SecondComparison
  = CompareSign { refuse(offset(), "Compare two things at a time: instead of `a < b < c`, write `a < b and b < c`."); }

Sum = head:Product tail:(_ @SumSign __ @Product)* { return chain(head, tail); }

Product = head:Power tail:(_ @ProductSign __ @Power)* { return chain(head, tail); }

Power
  = signs:Signs base:Path power:(_ @PowerSign __ @Exponent)? {
      if (power && signs.length > 0) {
        refuse(offset(), "A minus before ^ can be read in two ways. Write `-(a ^ b)` or `(-a) ^ b`.");
      }
      return power ? chain(base, [power]) : prefix(signs, base);
    }

Exponent = signs:Signs value:Path !(_ SecondPower) { return prefix(signs, value); }

SecondPower
  = "^" { refuse(offset(), "Two ^ in a row can be read in two ways. Write `(a ^ b) ^ c` or `a ^ (b ^ c)`."); }

Signs = ("+" &[0-9])? @(@MinusSign _)*

OrSign = "or" Break { return { at: here(), operator: "or" }; }
AndSign = "and" Break { return { at: here(), operator: "and" }; }
NotSign = "not" Break { return { at: here(), operator: "not" }; }
MinusSign = "-" !"-" { return { at: here(), operator: "negate" }; }
CompareSign = ("==" / "!=" / "<=" / ">=" / "<" !">" / ">" / "has" Break) !"=" { return { at: here(), operator: text() }; }
SumSign = !("++" / "--") [-+] !"=" { return { at: here(), operator: text() }; }
ProductSign = [*/] ![=*/] { return { at: here(), operator: text() }; }
PowerSign = "^" { return { at: here(), operator: "^" }; }

Path = head:Value steps:Step* { return steps.reduce((of, step) => ({ ...step, of }), head); }

Step
  = "." @(Reference / "" { wanted("a name"); })
  / keys:(OpenSquare __ @Formula CloseSquare)+ { return { kind: "index", at: here(), keys }; }

Reference
  = name:Name inputs:([ \t]* @Inputs)?
    { return inputs ? { kind: "call", ...name, inputs } : { kind: "member", ...name }; }

Inputs = OpenRound __ @(&")" { return []; } / Input|1.., __ "," __|) CloseRound

Input = member:(@Name __ "in" Break __)? value:Formula where:Where? { return { member, value, where, text: text() }; }

Where = _ "where" Break __ @Formula

Value
  = roll:Roll { return { ...roll, count: { kind: "number", at: roll.at, value: 1 } }; }
  / count:(Number / Group) roll:(Roll / FudgeRoll)? { return roll ? { ...roll, at: here(), count } : count; }
  / '"' word:$[^"\r\n]* CloseQuote { return { kind: "word", at: here(), text: word }; }
  / !Keyword found:Reference { return found.inputs ? { ...found, of: null } : { ...found, kind: "name" }; }
  / &{ wanted("a value"); } .

Group = OpenRound __ @Formula CloseRound

Number
  = (Digits ("." Digits)? / "." Digits) ([eE] [-+]? Digits)? "%"? {
      const value = parseNumber(text()) ?? refuse(offset(), "This number is too large.");
      return { kind: "number", at: here(), value, isPercent: text().endsWith("%") };
    }

Roll
  = [dD] sides:(Sides / Group) early:Explodes? keep:Keep? late:Explodes? Break
    { return { kind: "dice", at: here(), sides, keep, explodes: Boolean(early ?? late) }; }
  / [dD] "{" Space* faces:Face|1.., Space* "," Space*| Space* "}" keep:Keep? explodes:("!" !"=")?
    { return numbered(faces, keep, Boolean(explodes)); }

// It needs a count before it, since `dF` alone may be a name.
FudgeRoll = [dD] [fF] keep:Keep? Break { return numbered([-1, 0, 1], keep, false); }

Face = [-+]? Digits ("." Digits)? { return Number(text()) + 0; }

Sides = Digits { return { kind: "number", at: here(), value: Number(text()) }; }

Keep = "k"i which:[hl]i count:Digits { return { which: /h/i.test(which) ? "highest" : "lowest", count: Number(count) }; }

Explodes
  = "!=" !"=" { refuse(offset(), "This can be read in two ways. Write `d6 != 3` for \"is not\", or `d6! == 3` for an exploding die."); }
  / "!"

// Words and spaces

NewName = Name / "" { wanted("a name"); }

Name = [\p{L}_] NamePart* { return { at: here(), name: text().normalize("NFC") }; }

NamePart = [\p{L}\p{M}\p{N}_]

Break = !NamePart

Keyword
  = ("else" / "let" / "repeat" / "for" / "in" / "where" / "has" / "and" / "or" / "not" / "return" / "say") Break
  / "if" Break !([ \t]* "(")

Digits = $[0-9]+

OpenRound = "(" { open(); }
OpenSquare = "[" { open(); }
OpenCurly = "{" { open(); }
CloseRound = __ (")" { opened.pop(); } / "" { wanted(")"); })
CloseSquare = __ ("]" { opened.pop(); } / "" { wanted("]"); })
CloseCurly = "}" { opened.pop(); } / "" { wanted("a closing brace"); }
CloseQuote = '"' / "" { refuse(offset(), 'The quotes on this line are never closed. Add a " at the end of the text.'); }

_ = (Space / [\r\n] &{ return joinsLines(); })*

__ = (Space / [\r\n])*

Space = [\t\p{Zs}] / "#" [^\r\n]*

End = !.
