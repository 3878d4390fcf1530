"""One pre-training run: a vocabulary, tokenized text, training and the export."""

from collections.abc import Sequence
from pathlib import Path

from transformers import AutoTokenizer, T5ForConditionalGeneration, set_seed
from transformers.utils.logging import disable_progress_bar

from styleicl.console import is_main_process, log
from styleicl.errors import InputError
from styleicl.models.hardware import Processes, advice_on_out_of_memory, choose_device
from styleicl.pretraining.architecture import configuration, new_network
from styleicl.pretraining.corpus import Corpus, CorpusName, Survey
from styleicl.pretraining.denoisers import most_spans
from styleicl.pretraining.texts import HELD_OUT, TRAINING, DenoisingTargets, count_ids, write_ids
from styleicl.pretraining.vocabulary import train_tokenizer
from styleicl.prompts.tokenizer import TextTokenizer
from styleicl.runs.atomic import atomic_folder
from styleicl.runs.folder import Run, open_run
from styleicl.settings.pretraining import PretrainSettings
from styleicl.training.export import describe_model, exporting
from styleicl.training.loop import TrainingLoop, train_once
from styleicl.training.network import speed_up_training
from styleicl.training.trainer import batch_part, check_trackers

_MOST_CHARACTERS_A_TOKEN = 6  # on average, in any language


def run_pretraining(
    corpora: Sequence[CorpusName], folder: Path, settings: PretrainSettings
) -> Path:
    disable_progress_bar()  # transformers would show one for every save
    processes = Processes(settings)
    choose_device(settings)
    check_trackers(settings)
    batch_part(settings, processes.count)
    tokens_needed = settings.max_steps * settings.batch_size * settings.text_length
    text = Corpus(
        corpora,
        text_column=settings.text_column,
        encoding=settings.encoding,
        hub_characters=max(tokens_needed, 1000 * settings.vocab_size) * _MOST_CHARACTERS_A_TOKEN,
    )
    survey = text.survey()
    recorded = settings.recorded() | {"corpus": survey.fingerprint}

    def work(run: Run) -> None:
        tokenized = run.folder / "tokenized"
        if is_main_process() and not (tokenized / TRAINING).exists():
            _tokenize(text, survey, settings, tokenized)
        processes.wait()
        _fit_and_export(run, tokenized, settings)

    with open_run(
        folder, "pretrain", recorded, overwrite=settings.overwrite, inputs=list(corpora)
    ) as run:
        return train_once(run, processes, work)


def _tokenize(corpus: Corpus, survey: Survey, settings: PretrainSettings, folder: Path) -> None:
    log.info("Learning a vocabulary of %s pieces.", f"{settings.vocab_size:,}")
    sentinels = max(100, most_spans(settings.text_length))
    tokenizer = train_tokenizer(survey.sample, settings.vocab_size, sentinels)
    with atomic_folder(folder) as partial:
        tokenizer.save_pretrained(partial)
        write_ids(corpus, TextTokenizer(tokenizer, causal=False), partial, survey.characters)
        if (found := count_ids(partial / TRAINING)) < settings.text_length:
            raise InputError(
                f"The corpus {corpus.name} has {found:,} tokens to train on, less than one text of "
                f"{settings.text_length:,}. Add text, or lower --text-length."
            )


def _fit_and_export(run: Run, tokenized: Path, settings: PretrainSettings) -> None:
    tokens = TextTokenizer(AutoTokenizer.from_pretrained(tokenized), causal=False)
    length, targets = settings.text_length, settings.max_steps * settings.batch_size
    training = DenoisingTargets(
        tokenized / TRAINING, tokens, size=targets, length=length, seed=settings.seed
    )
    validation = None
    if held_out := min(settings.validation_targets, count_ids(tokenized / HELD_OUT) // length):
        validation = DenoisingTargets(
            tokenized / HELD_OUT, tokens, size=held_out, length=length, seed=0
        )
    else:
        log.warning("The corpus is too small to hold text out, so the last step will be kept.")

    set_seed(settings.seed)
    with advice_on_out_of_memory("Choose a smaller --size."):
        network = new_network(
            configuration(settings.size, tokens.tokenizer, settings.dropout or 0.0)
        )
    speed_up_training(network, settings)
    facts = {
        "parameters": network.num_parameters(),
        "corpus_tokens": count_ids(tokenized / TRAINING),
        "tokens_seen": targets * length,
    }
    log.info(
        "Pre-training {parameters:,} parameters on {tokens_seen:,} tokens, from a corpus of "
        "{corpus_tokens:,}.".format_map(facts)
    )
    run.update(**facts)
    best = TrainingLoop(
        training=training,
        validation=validation,
        settings=settings,
        hardware=settings,
        learning_rate=settings.learning_rate,
        seed=settings.seed,
    ).run(network, run)
    if is_main_process():
        del network
        kept = T5ForConditionalGeneration.from_pretrained(best, use_cache=True)
        with exporting(kept, tokens.tokenizer, run.folder / "model") as folder:
            describe_model(folder, "pretrained.md.jinja", {}, settings=settings, record=run.record)
