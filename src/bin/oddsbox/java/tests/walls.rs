//! The list of allowed classes, with the system's wall off.

use std::net::TcpListener;

use super::*;

#[test]
#[ignore = "needs a JDK; .ci/run runs it on 11 and 25 too"]
fn what_is_not_on_the_list_is_refused_by_name() {
    let jdk = jdk();
    for (statement, name) in [
        ("System.getenv();", "java.lang.System.getenv"),
        (
            "java.util.function.Supplier<?> all = System::getProperties;",
            "java.lang.System.getProperties",
        ),
        ("Integer.getInteger(\"a\");", "java.lang.Integer.getInteger"),
        ("new java.net.Socket();", "java.net.Socket"),
        ("new ProcessBuilder();", "java.lang.ProcessBuilder"),
        (
            "\"\".getClass().getMethods();",
            "java.lang.Class.getMethods",
        ),
        (
            "ServiceLoader.load(Object.class);",
            "java.util.ServiceLoader.load",
        ),
        (
            "java.util.spi.ToolProvider.findFirst(\"jar\");",
            "java.util.spi.ToolProvider.findFirst",
        ),
        (
            "new java.io.ObjectInputStream(System.in);",
            "java.io.ObjectInputStream",
        ),
        (
            "new java.io.FileWriter(java.io.FileDescriptor.out);",
            "java.io.FileDescriptor.out",
        ),
        ("new java.io.File(\"a\") {};", "java.io.File"),
        (
            "java.nio.file.Path.of(\"a\").getFileSystem().provider();",
            "java.nio.file.FileSystem.provider",
        ),
        (
            "new javax.swing.JEditorPane(\"a\");",
            "javax.swing.JEditorPane",
        ),
        (
            "new javax.swing.JTextArea().print();",
            "javax.swing.JTextArea.print",
        ),
        ("oddsbox.Calls.random();", "oddsbox"),
        ("class oddsbox {}", "oddsbox"),
    ] {
        let (source, _) = jdk.build(&[&file("P", &printing(statement))]).unwrap();
        assert!(
            source
                .uses
                .iter()
                .any(|it| it.ends_with(&format!("({name})"))),
            "{statement} {source:?}"
        );
    }
}

#[test]
#[ignore = "needs a JDK; .ci/run runs it on 11 and 25 too"]
fn what_is_on_the_list_reaches_no_file_and_no_port() {
    let (jdk, folder) = (jdk(), TempDir::new().unwrap());
    assert!(cfg!(not(target_os = "linux")) || jdk.java().unwrap().unconfined.is_some());
    let (marker, listener) = (
        folder.path().join("marker"),
        TcpListener::bind("127.0.0.1:0").unwrap(),
    );
    fs::write(&marker, "hers").unwrap();
    let html = format!(
        "<html><link rel=stylesheet href=http://{}/>",
        listener.local_addr().unwrap()
    );
    let statements = format!(
        "var path = java.nio.file.Path.of({marker:?});
         System.out.print(java.nio.file.Files.exists(path) || path.toFile().exists());
         System.out.print(System.getProperty(\"java.home\"));
         new java.io.PrintWriter({marker:?}).close();
         java.util.stream.Stream.of(path.toFile()).forEach(java.io.File::delete);
         javax.swing.UIManager.setLookAndFeel(\"javax.swing.plaf.metal.MetalLookAndFeel\");
         new javax.swing.JLabel({html:?}); new javax.swing.JButton({html:?});"
    );
    assert_eq!(
        in_the_host(&jdk, "P", &printing(&statements), |_| String::new()),
        ("falsenull".into(), false)
    );
    listener.set_nonblocking(true).unwrap();
    assert!(listener.accept().is_err() && fs::read(marker).unwrap() == b"hers");
}

/// The versions are those of the JEPs and of each method's `@since`.
#[test]
#[ignore = "needs a JDK; .ci/run runs it on 11 and 25 too"]
fn an_error_of_a_newer_java_names_its_version() {
    let jdk = jdk();
    let own = version(&jdk);
    for (text, needed) in [
        (printing("new ArrayList<>(List.of(1)).getLast();"), 21),
        (printing("IO.println(1);"), 25),
        (printing("new Random().nextInt(1, 13);"), 17),
        (printing("switch (1) { case 1 -> {} }"), 17),
        ("record Roll(int face) {}".into(), 17),
        ("int roll() { return 1; }\nvoid main() {}".into(), 25),
    ] {
        let (source, _) = jdk.build(&[&file("P", &text)]).unwrap();
        let named = source.errors.first().map(|error| error.needs_java);
        assert_eq!(named, (own < needed).then_some(needed), "{text} {source:?}");
    }
    for slip in [
        printing("int a = 1"),
        printing("\"a\".getLast();"),
        "class P {}\nvoid main() {}}".into(),
    ] {
        assert_eq!(
            jdk.build(&[&file("P", &slip)]).unwrap().0.errors[0].needs_java,
            0,
            "{slip}"
        );
    }
}

/// `JOptionPane.setOptionType` and `setMessageType` document this exception.
#[test]
#[ignore = "needs a JDK; .ci/run runs it on 11 and 25 too"]
fn a_dialog_of_an_unknown_type_throws() {
    let jdk = jdk();
    for call in [
        "showConfirmDialog(null, 1, \"\", 3)",
        "showMessageDialog(null, 1, \"\", 4)",
    ] {
        let text = printing(&format!("javax.swing.JOptionPane.{call};"));
        assert!(in_the_host(&jdk, "P", &text, |_| String::new()).1, "{call}");
    }
}
