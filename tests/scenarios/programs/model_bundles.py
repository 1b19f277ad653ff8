"""Exporting and loading SavedModels, and what the loader tolerates and refuses."""

import shutil

from _graphs import one_line
from _models import altered, arguments, files_in, floats, scaling, scratch, values
from _show import show
from _values import floats_of

from javacompat import JArray, JByte, JInt, JString
from javacompat.com.google.protobuf import ByteString
from javacompat.org.tensorflow import Graph, SavedModelBundle, Session, Signature
from javacompat.org.tensorflow.op import Ops
from javacompat.org.tensorflow.proto import (
    AssetFileDef,
    AttrValue,
    CollectionDef,
    ConfigProto,
    DataType,
    RunOptions,
    SavedModel,
    SignatureDef,
    TensorInfo,
)

INIT = "__saved_model_init_op"


def answer(bundle):
    with bundle:
        return values(bundle.function("serving_default").call(arguments(x=floats(1, 1))))


def keys(items):
    return [str(item.key()) for item in items]


def collection(*names):
    nodes = CollectionDef.NodeList.newBuilder()
    for name in names:
        nodes.addValue(name)
    return CollectionDef.newBuilder().setNodeList(nodes).build()


def info(name):
    return TensorInfo.newBuilder().setName(name).build()


def init_signature(name, key=INIT):
    return SignatureDef.newBuilder().putOutputs(key, info(name)).build()


def asset(tensor):
    return AssetFileDef.newBuilder().setFilename("words.txt").setTensorInfo(info(tensor)).build()


def node(meta, name):
    graph = meta.getGraphDefBuilder()
    names = [str(each.getName()) for each in graph.getNodeList()]
    return graph.getNodeBuilder(names.index(name))


def with_input(meta, change):
    signature = meta.getSignatureDefOrThrow("serving_default").toBuilder()
    described = signature.getInputsOrThrow("x").toBuilder()
    change(described)
    meta.putSignatureDef("serving_default", signature.putInputs("x", described.build()).build())


def add_function(meta, op):
    function = meta.getGraphDefBuilder().getLibraryBuilder().addFunctionBuilder()
    function.getSignatureBuilder().setName("unused")
    function.addNodeDefBuilder().setName("inner").setOp(op)


def colocation(name):
    names = AttrValue.ListValue.newBuilder().addS(ByteString.copyFromUtf8(f"loc:@{name}"))
    return AttrValue.newBuilder().setList(names).build()


CHANGES = {
    "main op": lambda m: m.putCollectionDef("saved_model_main_op", collection("double")),
    "main op by output": lambda m: m.putCollectionDef("saved_model_main_op", collection("double:0")),
    "legacy init op": lambda m: m.putCollectionDef("legacy_init_op", collection("double")),
    "main op before legacy": lambda m: m.putCollectionDef(
        "legacy_init_op", collection("double")
    ).putCollectionDef("saved_model_main_op", collection("w")),
    "signature before main op": lambda m: m.putSignatureDef(INIT, init_signature("w")).putCollectionDef(
        "saved_model_main_op", collection("double")
    ),
    "init signature": lambda m: m.putSignatureDef(INIT, init_signature("double")),
    "init signature with another key": lambda m: m.putSignatureDef(INIT, init_signature("double", "other")),
    "init op absent": lambda m: m.putSignatureDef(INIT, init_signature("absent")),
    "init op fails": lambda m: m.putSignatureDef(INIT, init_signature("y")),
    "two main ops": lambda m: m.putCollectionDef("saved_model_main_op", collection("double", "w")),
    "no main op": lambda m: m.putCollectionDef("saved_model_main_op", collection()),
    "table initializer": lambda m: m.putCollectionDef("table_initializer", collection("double")),
    "table initializer absent": lambda m: m.putCollectionDef("table_initializer", collection("absent")),
    "unused asset": lambda m: m.addAssetFileDef(asset("path:0")),
    "asset without a tensor": lambda m: m.addAssetFileDef(asset("absent:0")),
    "no saver": lambda m: m.clearSaverDef(),
    "restore op absent": lambda m: m.getSaverDefBuilder().setRestoreOpName("absent"),
    "file name absent": lambda m: m.getSaverDefBuilder().setFilenameTensorName("absent:0"),
    "save op absent": lambda m: m.getSaverDefBuilder().setSaveTensorName("absent"),
    "unknown op": lambda m: m.getGraphDefBuilder().addNodeBuilder().setName("odd").setOp("NoSuchOp"),
    "unknown op in a function": lambda m: add_function(m, "NoSuchOp"),
    "recursive function": lambda m: add_function(m, "unused"),
    "empty constant in a function": lambda m: add_function(m, "Const"),
    "unknown attribute": lambda m: node(m, "y").putAttr("later", AttrValue.newBuilder().setI(1).build()),
    "default attribute left out": lambda m: node(m, "double").removeAttr("validate_shape"),
    "stale colocation": lambda m: node(m, "y").putAttr("_class", colocation("pruned")),
    "constant without a value": lambda m: node(m, "Const").removeAttr("value"),
    "file name past the outputs": lambda m: m.getSaverDefBuilder().setFilenameTensorName("path:1"),
    "dangling input": lambda m: node(m, "y").setInput(0, "absent"),
    "too new": lambda m: m.getGraphDefBuilder().getVersionsBuilder().setMinConsumer(99999),
    "input absent": lambda m: with_input(m, lambda x: x.setName("absent:0")),
    "input of another type": lambda m: with_input(m, lambda x: x.setDtype(DataType.DT_INT32)),
    "input of another shape": lambda m: with_input(m, lambda x: x.getTensorShapeBuilder().clearDim()),
    "no signatures": lambda m: m.clearSignatureDef(),
}

with scratch() as folder:
    model = folder / "deep" / "model"
    with Graph() as graph:
        signature = scaling(graph)
        Ops.create(graph).withName("path").constant("unset")
        weights = Signature.builder("weights").output("w", graph.output("w")).build()
        several = [
            Signature.builder(key).output("w", graph.output("w")).build() for key in ("zeta", "b", "q")
        ]
        with Session(graph) as session, Session(graph) as other:
            session.run("double")
            session.function(signature).save(str(model))
            print(files_in(model))

            def exporter(name="unused"):
                return SavedModelBundle.exporter(str(folder / name))

            exporter("tagged").withTags("gpu", "train").withFunction(session.function(weights)).export()
            exporter("untagged").withTags().withSession(session).withSignatures(*several, weights).export()
            show("no function", lambda: exporter().withSession(session).export())
            show("no session", lambda: exporter().withSignature(signature))
            show("two sessions", lambda: exporter().withSession(session).withSession(other))
            show("foreign", lambda: exporter().withSession(session).withFunctions(other.function(signature)))
            show("twice", lambda: exporter().withSession(session).withSignatures(signature, signature))
            show("null tag", lambda: exporter().withTags("a", None))
            show("null tags", lambda: exporter().withTags(JArray(JString) @ None))
            show(
                "onto a file", lambda: session.function(signature).save(str(model / "saved_model.pb")), False
            )
            (folder / "blocked" / "saved_model.pb").mkdir(parents=True)
            show("onto a folder", lambda: session.function(signature).save(str(folder / "blocked")), False)
        show("closed session", lambda: session.function(signature).save(str(folder / "closed")))

    with SavedModelBundle.load(str(model)) as bundle:
        meta = bundle.metaGraphDef()
        print(SavedModelBundle.DEFAULT_TAG, one_line(meta.getMetaInfoDef()), one_line(meta.getSaverDef()))
        print(
            sorted(str(each.getName()) for each in meta.getGraphDef().getNodeList()),
            meta.getCollectionDefCount(),
        )
        print(bundle.signatures(), bundle.functions().size(), bundle.session().graph().equals(bundle.graph()))
        print(
            values(bundle.call(arguments(x=floats(1, 2)))),
            floats_of(bundle.functions().get(0).call(floats(1, 0))),
        )
        show("no such function", lambda: bundle.function("absent"))
        print(Ops.create(bundle.graph()).constant(JInt(1)).op().name())
        bundle.session().run("double")
        bundle.session().save(str(folder / "checkpoint"))
        bundle.function("serving_default").save(str(folder / "again"))
        with Session(bundle.graph()) as fresh:
            show("a new session has no values", lambda: fresh.run("double"), message=False)
            fresh.restore(str(folder / "checkpoint"))
            print(floats_of(fresh.function(bundle.signatures().get(0)).call(floats(1, 1))))
    bundle.close()
    show("closed", lambda: bundle.call(arguments(x=floats(1, 2))))
    print(keys(bundle.signatures()), answer(SavedModelBundle.load(str(folder / "again"), "serve")))

    with SavedModelBundle.load(str(folder / "tagged"), "train", "gpu", "train") as bundle:
        print("the only function", values(bundle.call(arguments())))
    with SavedModelBundle.loader(str(folder / "untagged")).withTags().load() as bundle:
        print(keys(bundle.signatures()), keys(function.signature() for function in bundle.functions()))
        show("no default", lambda: bundle.call(arguments()))
    config = ConfigProto.newBuilder().setAllowSoftPlacement(True).build()
    options = RunOptions.newBuilder().setTimeoutInMs(60_000).build()
    loader = SavedModelBundle.loader(str(model) + "/").withConfigProto(config).withRunOptions(options)
    print(answer(loader.load()), answer(loader.withConfigProto(None).withRunOptions(None).load()))
    on_gpu = altered(model, folder / "gpu", lambda m: node(m, "y").setDevice("/device:GPU:0"))
    print(answer(SavedModelBundle.loader(str(on_gpu)).withConfigProto(config).load()))

    def attempt(label, place, *tags):
        show(label, lambda: answer(SavedModelBundle.load(str(place), *tags)), message=False)

    attempt("some of the tags", folder / "tagged", "gpu")
    attempt("more than the tags", model, "serve", "gpu")
    attempt("no folder", folder / "absent")
    attempt("the folder above", model.parent)
    attempt("the file", model / "saved_model.pb")
    attempt("other scheme", "nowhere://model")
    attempt("file scheme", model.as_uri())
    show("null tag", lambda: SavedModelBundle.load(str(model), "serve", None))

    for number, (label, change) in enumerate(CHANGES.items()):
        attempt(label, altered(model, folder / str(number), change))
    with SavedModelBundle.load(str(altered(model, folder / "init", CHANGES["init signature"]))) as bundle:
        print(keys(bundle.signatures()), keys(function.signature() for function in bundle.functions()))
        print(bundle.graph().isInitializer(bundle.graph().operation("double")))
        bundle.session().forceInitialize()
        print(values(bundle.call(arguments(x=floats(1, 1)))))

    def as_text(file):
        text = str(SavedModel.parseFrom(JByte[:](file.read_bytes())))
        file.with_suffix(".pbtxt").write_text(text)
        file.unlink()

    def flip(file):
        file.write_bytes(bytes([file.read_bytes()[0] ^ 1]) + file.read_bytes()[1:])

    shard = "variables/variables.data-00000-of-00001"
    for label, name, damage in [
        ("text", "saved_model.pb", as_text),
        ("binary before text", "saved_model.pbtxt", lambda file: file.write_text("nonsense")),
        ("bad text", "saved_model.pb", lambda file: file.rename(file.with_suffix(".pbtxt"))),
        ("empty", "saved_model.pb", lambda file: file.write_bytes(b"")),
        ("truncated", "saved_model.pb", lambda file: file.write_bytes(file.read_bytes()[:-9])),
        ("halved", "saved_model.pb", lambda file: file.write_bytes(file.read_bytes()[:400])),
        ("altered", "saved_model.pb", lambda file: file.write_bytes(b"\x0f" + file.read_bytes())),
        ("no shard", shard, lambda file: file.unlink()),
        ("short shard", shard, lambda file: file.write_bytes(b"0")),
        ("altered shard", shard, flip),
        ("short index", "variables/variables.index", lambda file: file.write_bytes(b"0")),
        ("no variables", "variables", shutil.rmtree),
    ]:
        damage(shutil.copytree(model, folder / label) / name)
        attempt(label, folder / label)
